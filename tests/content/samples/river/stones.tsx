<tileset name="stones" tilewidth="32" tileheight="32" tilecount="2" columns="2"><image source="stones.svg" width="64" height="32"/></tileset>
