<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="Details" tilewidth="64" tileheight="64" tilecount="20" columns="4">
 <image source="details.svg" width="256" height="320"/>
</tileset>
