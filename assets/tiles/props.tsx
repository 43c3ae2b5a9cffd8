<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="Props" tilewidth="344" tileheight="140" tilecount="38" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="props/tree.svg" width="72" height="86"/>
 </tile>
 <tile id="1">
  <image source="props/tree-fruit.svg" width="72" height="86"/>
 </tile>
 <tile id="2">
  <image source="props/tree-blossom.svg" width="72" height="86"/>
 </tile>
 <tile id="3">
  <image source="props/tree-amber.svg" width="72" height="86"/>
 </tile>
 <tile id="4">
  <image source="props/tree-crimson.svg" width="72" height="86"/>
 </tile>
 <tile id="5">
  <image source="props/pine.svg" width="58" height="90"/>
 </tile>
 <tile id="6">
  <image source="props/bush.svg" width="48" height="38"/>
 </tile>
 <tile id="7">
  <image source="props/bush-flowering.svg" width="48" height="38"/>
 </tile>
 <tile id="8">
  <image source="props/bush-amber.svg" width="48" height="38"/>
 </tile>
 <tile id="9">
  <image source="props/palm.svg" width="94" height="100"/>
 </tile>
 <tile id="10">
  <image source="props/sandstone.svg" width="64" height="44"/>
 </tile>
 <tile id="11">
  <image source="props/granite.svg" width="64" height="44"/>
 </tile>
 <tile id="12">
  <image source="props/sea-rock.svg" width="76" height="54"/>
 </tile>
 <tile id="13">
  <image source="props/cactus.svg" width="48" height="62"/>
 </tile>
 <tile id="14">
  <image source="props/pond.svg" width="124" height="86"/>
 </tile>
 <tile id="15">
  <image source="props/oasis.svg" width="124" height="86"/>
 </tile>
 <tile id="16">
  <image source="props/stand-left.svg" width="174" height="134"/>
 </tile>
 <tile id="17">
  <image source="props/boat-left.svg" width="108" height="112"/>
 </tile>
 <tile id="18">
  <image source="props/flag-left.svg" width="44" height="66"/>
 </tile>
 <tile id="19">
  <image source="props/parasol-left.svg" width="72" height="68"/>
 </tile>
 <tile id="20">
  <image source="props/tent-left.svg" width="92" height="72"/>
 </tile>
 <tile id="21">
  <image source="props/stand-right.svg" width="174" height="134"/>
 </tile>
 <tile id="22">
  <image source="props/boat-right.svg" width="108" height="112"/>
 </tile>
 <tile id="23">
  <image source="props/flag-right.svg" width="44" height="66"/>
 </tile>
 <tile id="24">
  <image source="props/parasol-right.svg" width="72" height="68"/>
 </tile>
 <tile id="25">
  <image source="props/tent-right.svg" width="92" height="72"/>
 </tile>
 <tile id="26">
  <image source="props/buoy.svg" width="40" height="48"/>
 </tile>
 <tile id="27">
  <image source="props/starfish.svg" width="26" height="26"/>
 </tile>
 <tile id="28">
  <image source="props/shell.svg" width="24" height="22"/>
 </tile>
 <tile id="29">
  <image source="props/mushrooms.svg" width="38" height="32"/>
 </tile>
 <tile id="30">
  <image source="props/ruins.svg" width="76" height="76"/>
 </tile>
 <tile id="31">
  <image source="props/lighthouse.svg" width="90" height="140"/>
 </tile>
 <tile id="32">
  <image source="props/islet.svg" width="170" height="100"/>
 </tile>
 <tile id="33">
  <image source="props/bridge.svg" width="344" height="76"/>
 </tile>
 <tile id="34">
  <image source="props/lantern.svg" width="52" height="72"/>
 </tile>
 <tile id="35">
  <image source="props/campfire.svg" width="64" height="60"/>
 </tile>
 <tile id="36">
  <image source="props/rowboat.svg" width="86" height="46"/>
 </tile>
 <tile id="37">
  <image source="props/crystals.svg" width="64" height="62"/>
 </tile>
</tileset>
