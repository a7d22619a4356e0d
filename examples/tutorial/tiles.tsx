<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="tiles" tilewidth="16" tileheight="16" tilecount="40" columns="8">
 <image source="tiles.png" width="128" height="80"/>
 <tile id="3" type="water"/>
 <tile id="4" type="water"/>
 <tile id="5" type="water"/>
 <tile id="6">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="above" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11" type="water"/>
 <tile id="12" type="water"/>
 <tile id="13" type="water"/>
 <tile id="14" type="wall"/>
 <tile id="15" type="wall"/>
 <tile id="19" type="water"/>
 <tile id="20" type="water"/>
 <tile id="21" type="water"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="26" type="grass">
  <animation>
   <frame tileid="26" duration="900"/>
   <frame tileid="27" duration="900"/>
  </animation>
 </tile>
 <tile id="27" type="grass"/>
 <tile id="28" type="ledge_down"/>
 <tile id="29" type="ledge_down"/>
 <tile id="30" type="ledge_down"/>
 <tile id="31" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
</tileset>
