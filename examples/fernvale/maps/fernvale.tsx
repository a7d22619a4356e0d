<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fernvale" tilewidth="16" tileheight="16" tilecount="544" columns="16">
 <image source="../art/tiles.png" width="256" height="544"/>
 <tile id="4" type="high_floor"/>
 <tile id="5" type="high_floor"/>
 <tile id="6" type="high_floor"/>
 <tile id="7" type="high_floor"/>
 <tile id="8" type="grass">
  <animation>
   <frame tileid="8" duration="900"/>
   <frame tileid="9" duration="900"/>
  </animation>
 </tile>
 <tile id="9" type="grass"/>
 <tile id="10" type="high_grass">
  <animation>
   <frame tileid="10" duration="900"/>
   <frame tileid="11" duration="900"/>
  </animation>
 </tile>
 <tile id="11" type="high_grass"/>
 <tile id="16" type="ledge_down"/>
 <tile id="17" type="ledge_down"/>
 <tile id="18" type="ledge_down"/>
 <tile id="64" type="water">
  <animation>
   <frame tileid="64" duration="420"/>
   <frame tileid="65" duration="420"/>
   <frame tileid="66" duration="420"/>
  </animation>
 </tile>
 <tile id="65" type="water"/>
 <tile id="66" type="water"/>
 <tile id="67" type="water">
  <animation>
   <frame tileid="67" duration="420"/>
   <frame tileid="68" duration="420"/>
   <frame tileid="69" duration="420"/>
  </animation>
 </tile>
 <tile id="68" type="water"/>
 <tile id="69" type="water"/>
 <tile id="70" type="water">
  <animation>
   <frame tileid="70" duration="420"/>
   <frame tileid="71" duration="420"/>
   <frame tileid="72" duration="420"/>
  </animation>
 </tile>
 <tile id="71" type="water"/>
 <tile id="72" type="water"/>
 <tile id="73" type="water">
  <animation>
   <frame tileid="73" duration="420"/>
   <frame tileid="74" duration="420"/>
   <frame tileid="75" duration="420"/>
  </animation>
 </tile>
 <tile id="74" type="water"/>
 <tile id="75" type="water"/>
 <tile id="76" type="water">
  <animation>
   <frame tileid="76" duration="420"/>
   <frame tileid="77" duration="420"/>
   <frame tileid="78" duration="420"/>
  </animation>
 </tile>
 <tile id="77" type="water"/>
 <tile id="78" type="water"/>
 <tile id="79" type="water">
  <animation>
   <frame tileid="79" duration="420"/>
   <frame tileid="80" duration="420"/>
   <frame tileid="81" duration="420"/>
  </animation>
 </tile>
 <tile id="80" type="water"/>
 <tile id="81" type="water"/>
 <tile id="82" type="water">
  <animation>
   <frame tileid="82" duration="420"/>
   <frame tileid="83" duration="420"/>
   <frame tileid="84" duration="420"/>
  </animation>
 </tile>
 <tile id="83" type="water"/>
 <tile id="84" type="water"/>
 <tile id="85" type="water">
  <animation>
   <frame tileid="85" duration="420"/>
   <frame tileid="86" duration="420"/>
   <frame tileid="87" duration="420"/>
  </animation>
 </tile>
 <tile id="86" type="water"/>
 <tile id="87" type="water"/>
 <tile id="88" type="water">
  <animation>
   <frame tileid="88" duration="420"/>
   <frame tileid="89" duration="420"/>
   <frame tileid="90" duration="420"/>
  </animation>
 </tile>
 <tile id="89" type="water"/>
 <tile id="90" type="water"/>
 <tile id="91" type="water">
  <animation>
   <frame tileid="91" duration="420"/>
   <frame tileid="92" duration="420"/>
   <frame tileid="93" duration="420"/>
  </animation>
 </tile>
 <tile id="92" type="water"/>
 <tile id="93" type="water"/>
 <tile id="94" type="water">
  <animation>
   <frame tileid="94" duration="420"/>
   <frame tileid="95" duration="420"/>
   <frame tileid="96" duration="420"/>
  </animation>
 </tile>
 <tile id="95" type="water"/>
 <tile id="96" type="water"/>
 <tile id="97" type="water">
  <animation>
   <frame tileid="97" duration="420"/>
   <frame tileid="98" duration="420"/>
   <frame tileid="99" duration="420"/>
  </animation>
 </tile>
 <tile id="98" type="water"/>
 <tile id="99" type="water"/>
 <tile id="100" type="water">
  <animation>
   <frame tileid="100" duration="420"/>
   <frame tileid="101" duration="420"/>
   <frame tileid="102" duration="420"/>
  </animation>
 </tile>
 <tile id="101" type="water"/>
 <tile id="102" type="water"/>
 <tile id="103" type="water">
  <animation>
   <frame tileid="103" duration="420"/>
   <frame tileid="104" duration="420"/>
   <frame tileid="105" duration="420"/>
  </animation>
 </tile>
 <tile id="104" type="water"/>
 <tile id="105" type="water"/>
 <tile id="106" type="water"/>
 <tile id="128" type="wall">
  <animation>
   <frame tileid="128" duration="110"/>
   <frame tileid="130" duration="110"/>
   <frame tileid="132" duration="110"/>
   <frame tileid="134" duration="110"/>
  </animation>
 </tile>
 <tile id="129" type="wall">
  <animation>
   <frame tileid="129" duration="110"/>
   <frame tileid="131" duration="110"/>
   <frame tileid="133" duration="110"/>
   <frame tileid="135" duration="110"/>
  </animation>
 </tile>
 <tile id="130" type="wall"/>
 <tile id="131" type="wall"/>
 <tile id="132" type="wall"/>
 <tile id="133" type="wall"/>
 <tile id="134" type="wall"/>
 <tile id="135" type="wall"/>
 <tile id="136" type="wall">
  <animation>
   <frame tileid="136" duration="110"/>
   <frame tileid="138" duration="110"/>
   <frame tileid="140" duration="110"/>
   <frame tileid="142" duration="110"/>
  </animation>
 </tile>
 <tile id="137" type="wall">
  <animation>
   <frame tileid="137" duration="110"/>
   <frame tileid="139" duration="110"/>
   <frame tileid="141" duration="110"/>
   <frame tileid="143" duration="110"/>
  </animation>
 </tile>
 <tile id="138" type="wall"/>
 <tile id="139" type="wall"/>
 <tile id="140" type="wall"/>
 <tile id="141" type="wall"/>
 <tile id="142" type="wall"/>
 <tile id="143" type="wall"/>
 <tile id="144" type="wall"/>
 <tile id="145" type="wall"/>
 <tile id="146" type="wall"/>
 <tile id="147" type="wall"/>
 <tile id="148" type="high_floor"/>
 <tile id="149" type="wall"/>
 <tile id="150" type="wall"/>
 <tile id="151" type="wall"/>
 <tile id="152" type="wall"/>
 <tile id="153" type="wall"/>
 <tile id="154" type="wall"/>
 <tile id="155" type="wall"/>
 <tile id="156" type="wall"/>
 <tile id="157" type="wall"/>
 <tile id="158" type="wall"/>
 <tile id="159" type="wall"/>
 <tile id="160" type="wall"/>
 <tile id="161" type="wall"/>
 <tile id="162" type="wall"/>
 <tile id="163" type="wall"/>
 <tile id="164" type="wall"/>
 <tile id="165" type="wall"/>
 <tile id="166" type="wall"/>
 <tile id="167" type="wall"/>
 <tile id="168" type="wall"/>
 <tile id="169" type="wall"/>
 <tile id="170" type="wall"/>
 <tile id="171" type="wall"/>
 <tile id="172" type="wall"/>
 <tile id="173" type="wall"/>
 <tile id="174" type="wall"/>
 <tile id="175" type="wall"/>
 <tile id="176" type="stairs"/>
 <tile id="177" type="stairs"/>
 <tile id="178" type="bridge"/>
 <tile id="179" type="bridge"/>
 <tile id="180" type="bridge"/>
 <tile id="181" type="wall"/>
 <tile id="182" type="wall"/>
 <tile id="183" type="wall"/>
 <tile id="184" type="floor"/>
 <tile id="185" type="wall"/>
 <tile id="192" type="stairs"/>
 <tile id="193" type="stairs"/>
 <tile id="197" type="wall"/>
 <tile id="198" type="floor"/>
 <tile id="199" type="wall"/>
 <tile id="200" type="floor"/>
 <tile id="208" type="cave"/>
 <tile id="209" type="cave"/>
 <tile id="210" type="cave"/>
 <tile id="211" type="floor"/>
 <tile id="212" type="one_way_down"/>
 <tile id="213" type="ledge_down"/>
 <tile id="214" type="floor"/>
 <tile id="224" type="ice"/>
 <tile id="225" type="ice"/>
 <tile id="226" type="ice"/>
 <tile id="227" type="ice"/>
 <tile id="228" type="ice"/>
 <tile id="229" type="ice"/>
 <tile id="230" type="ice"/>
 <tile id="231" type="ice"/>
 <tile id="232" type="ice"/>
 <tile id="233" type="ice"/>
 <tile id="234" type="ice"/>
 <tile id="235" type="ice"/>
 <tile id="236" type="ice"/>
 <tile id="237" type="ice"/>
 <tile id="238" type="ice"/>
 <tile id="240" type="water"/>
 <tile id="241" type="water"/>
 <tile id="242" type="water"/>
 <tile id="243" type="water"/>
 <tile id="244" type="water"/>
 <tile id="245" type="water"/>
 <tile id="246" type="water"/>
 <tile id="247" type="water"/>
 <tile id="248" type="water"/>
 <tile id="249" type="water"/>
 <tile id="250" type="water"/>
 <tile id="251" type="water"/>
 <tile id="252" type="water"/>
 <tile id="272" type="wall"/>
 <tile id="273" type="wall"/>
 <tile id="274" type="wall"/>
 <tile id="275" type="wall"/>
 <tile id="276" type="wall"/>
 <tile id="277" type="wall"/>
 <tile id="278" type="wall"/>
 <tile id="279" type="wall"/>
 <tile id="288" type="wall"/>
 <tile id="289" type="wall"/>
 <tile id="290" type="wall"/>
 <tile id="291" type="wall"/>
 <tile id="292" type="wall"/>
 <tile id="293" type="wall"/>
 <tile id="294" type="wall"/>
 <tile id="295" type="wall"/>
 <tile id="304" type="wall"/>
 <tile id="305" type="wall"/>
 <tile id="306">
  <animation>
   <frame tileid="306" duration="600"/>
   <frame tileid="307" duration="600"/>
  </animation>
 </tile>
 <tile id="308">
  <animation>
   <frame tileid="308" duration="600"/>
   <frame tileid="309" duration="600"/>
  </animation>
 </tile>
 <tile id="310">
  <animation>
   <frame tileid="310" duration="600"/>
   <frame tileid="311" duration="600"/>
  </animation>
 </tile>
 <tile id="312">
  <animation>
   <frame tileid="312" duration="600"/>
   <frame tileid="313" duration="600"/>
  </animation>
 </tile>
 <tile id="321" type="wall"/>
 <tile id="322" type="wall"/>
 <tile id="336" type="wall"/>
 <tile id="337" type="wall"/>
 <tile id="338" type="wall"/>
 <tile id="339" type="wall"/>
 <tile id="340" type="wall"/>
 <tile id="341" type="wall"/>
 <tile id="342" type="wall"/>
 <tile id="343" type="wall"/>
 <tile id="344" type="wall"/>
 <tile id="345" type="wall">
  <animation>
   <frame tileid="345" duration="350"/>
   <frame tileid="345" duration="350"/>
   <frame tileid="345" duration="350"/>
   <frame tileid="346" duration="350"/>
  </animation>
 </tile>
 <tile id="346" type="wall"/>
 <tile id="347" type="wall"/>
 <tile id="348" type="wall"/>
 <tile id="353" type="wall">
  <animation>
   <frame tileid="353" duration="200"/>
   <frame tileid="355" duration="200"/>
   <frame tileid="357" duration="200"/>
  </animation>
 </tile>
 <tile id="354" type="wall">
  <animation>
   <frame tileid="354" duration="200"/>
   <frame tileid="356" duration="200"/>
   <frame tileid="358" duration="200"/>
  </animation>
 </tile>
 <tile id="355" type="wall"/>
 <tile id="356" type="wall"/>
 <tile id="357" type="wall"/>
 <tile id="358" type="wall"/>
 <tile id="359" type="wall"/>
 <tile id="360" type="wall"/>
 <tile id="361" type="wall"/>
 <tile id="362" type="wall"/>
 <tile id="368" type="wall"/>
 <tile id="369" type="wall">
  <animation>
   <frame tileid="369" duration="200"/>
   <frame tileid="371" duration="200"/>
   <frame tileid="373" duration="200"/>
  </animation>
 </tile>
 <tile id="370" type="wall">
  <animation>
   <frame tileid="370" duration="200"/>
   <frame tileid="372" duration="200"/>
   <frame tileid="374" duration="200"/>
  </animation>
 </tile>
 <tile id="371" type="wall"/>
 <tile id="372" type="wall"/>
 <tile id="373" type="wall"/>
 <tile id="374" type="wall"/>
 <tile id="375" type="wall"/>
 <tile id="376" type="wall"/>
 <tile id="388">
  <animation>
   <frame tileid="388" duration="300"/>
   <frame tileid="389" duration="300"/>
   <frame tileid="390" duration="300"/>
   <frame tileid="391" duration="300"/>
  </animation>
 </tile>
 <tile id="392" type="wall">
  <animation>
   <frame tileid="392" duration="180"/>
   <frame tileid="393" duration="180"/>
  </animation>
 </tile>
 <tile id="393" type="wall"/>
 <tile id="416" type="wall"/>
 <tile id="417" type="wall"/>
 <tile id="418" type="wall"/>
 <tile id="419" type="wall"/>
 <tile id="420" type="wall"/>
 <tile id="421" type="wall"/>
 <tile id="422" type="wall"/>
 <tile id="423" type="wall"/>
 <tile id="424" type="wall"/>
 <tile id="425" type="wall"/>
 <tile id="426" type="wall"/>
 <tile id="427" type="wall"/>
 <tile id="428" type="wall"/>
 <tile id="429" type="wall"/>
 <tile id="430" type="wall"/>
 <tile id="432" type="wall"/>
 <tile id="433" type="wall"/>
 <tile id="434" type="wall"/>
 <tile id="435" type="wall"/>
 <tile id="436" type="wall"/>
 <tile id="437" type="wall"/>
 <tile id="438" type="wall"/>
 <tile id="439" type="wall"/>
 <tile id="440" type="wall"/>
 <tile id="441" type="wall"/>
 <tile id="442" type="wall"/>
 <tile id="443" type="wall"/>
 <tile id="444" type="wall"/>
 <tile id="445" type="wall"/>
 <tile id="446" type="wall"/>
 <tile id="448" type="wall"/>
 <tile id="449" type="wall"/>
 <tile id="450" type="wall"/>
 <tile id="451" type="wall"/>
 <tile id="452" type="wall"/>
 <tile id="453" type="wall"/>
 <tile id="454" type="wall"/>
 <tile id="455" type="wall"/>
 <tile id="456" type="wall"/>
 <tile id="457" type="wall"/>
 <tile id="458" type="wall"/>
 <tile id="459" type="wall"/>
 <tile id="460" type="wall"/>
 <tile id="461" type="wall"/>
 <tile id="462" type="wall"/>
 <tile id="480" type="wall"/>
 <tile id="481" type="wall"/>
 <tile id="482" type="wall"/>
 <tile id="483" type="wall"/>
 <tile id="484" type="wall"/>
 <tile id="485" type="wall"/>
 <tile id="486" type="wall"/>
 <tile id="496" type="wall"/>
 <tile id="497" type="wall"/>
 <tile id="498" type="wall"/>
 <tile id="499" type="wall"/>
 <tile id="500" type="wall"/>
 <tile id="501" type="wall"/>
 <tile id="502" type="wall"/>
 <tile id="512" type="wall"/>
 <tile id="513" type="wall"/>
 <tile id="514" type="wall"/>
 <tile id="515" type="wall"/>
 <tile id="516" type="wall"/>
 <tile id="517" type="wall"/>
 <tile id="518" type="wall"/>
 <tile id="528" type="wall"/>
 <tile id="529" type="wall"/>
 <tile id="530" type="wall"/>
 <tile id="531" type="wall"/>
 <tile id="532" type="wall"/>
 <tile id="533" type="wall"/>
 <tile id="534" type="wall"/>
 <wangsets>
  <wangset name="path" type="corner" tile="19">
   <wangcolor name="path" color="#e6ca90" tile="-1" probability="1"/>
   <wangtile tileid="19" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="20" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="21" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="22" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="23" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="26" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="27" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="28" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="29" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="31" wangid="0,1,0,0,0,1,0,1"/>
  </wangset>
  <wangset name="woodland" type="corner" tile="48">
   <wangcolor name="woodland" color="#388a52" tile="-1" probability="1"/>
   <wangtile tileid="48" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="49" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="50" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="51" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="52" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="53" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="55" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="56" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="58" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="60" wangid="0,1,0,0,0,1,0,1"/>
  </wangset>
  <wangset name="depths" type="corner" tile="112">
   <wangcolor name="depths" color="#3470b8" tile="-1" probability="1"/>
   <wangtile tileid="112" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="113" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="114" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="115" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="117" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="118" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="119" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="120" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="121" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="122" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="123" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="124" wangid="0,1,0,0,0,1,0,1"/>
  </wangset>
  <wangset name="pool" type="corner" tile="240">
   <wangcolor name="pool" color="#303e78" tile="-1" probability="1"/>
   <wangtile tileid="240" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="241" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="242" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="243" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="244" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="245" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="246" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="247" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="248" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="249" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="250" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="251" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="252" wangid="0,1,0,0,0,1,0,1"/>
  </wangset>
  <wangset name="paving" type="corner" tile="35">
   <wangcolor name="paving" color="#d4d1d6" tile="-1" probability="1"/>
   <wangtile tileid="35" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="36" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="38" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="42" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="43" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="47" wangid="0,1,0,0,0,1,0,1"/>
  </wangset>
  <wangset name="water" type="corner" tile="64">
   <wangcolor name="water" color="#4092d0" tile="-1" probability="1"/>
   <wangtile tileid="64" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="67" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="70" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="73" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="79" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="82" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="85" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="88" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="91" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="94" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="97" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="100" wangid="0,1,0,0,0,1,0,1"/>
  </wangset>
  <wangset name="cliff" type="corner" tile="144">
   <wangcolor name="cliff" color="#ad7d58" tile="-1" probability="1"/>
   <wangtile tileid="144" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="145" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="146" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="147" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="148" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="149" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="150" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="151" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="152" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="153" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="154" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="155" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="156" wangid="0,1,0,0,0,1,0,1"/>
  </wangset>
  <wangset name="cave" type="corner" tile="160">
   <wangcolor name="cave" color="#55506f" tile="-1" probability="1"/>
   <wangtile tileid="160" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="161" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="162" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="163" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="164" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="165" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="166" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="167" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="168" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="169" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="170" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="171" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="172" wangid="0,1,0,0,0,1,0,1"/>
  </wangset>
  <wangset name="ice" type="corner" tile="224">
   <wangcolor name="ice" color="#a0def0" tile="-1" probability="1"/>
   <wangtile tileid="224" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="225" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="226" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="227" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="228" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="229" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="230" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="231" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="232" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="233" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="234" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="235" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="236" wangid="0,1,0,0,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
