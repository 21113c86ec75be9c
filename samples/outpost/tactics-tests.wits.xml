<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Test Name="aims at a far enemy and snaps at a close one" Behavior="Combat" Enemy="{vector(6, 0)}">
    <Comment Author="QA">Chosen and Score look into the utility selector.</Comment>
    <Mock Type="*" Returns="Running"/>
    <Tick/>
    <Expect Chosen="Aimed shot"/>
    <Entity Name="self" X="2"/>
    <Tick/>
    <Expect Chosen="Aimed shot" Option="Snap shot" Score="0.5"/>
    <Entity Name="self" X="4"/>
    <Tick/>
    <Expect Chosen="Snap shot"/>
  </Test>

  <Test Name="calls for help against an officer once it is alone" Behavior="Guard">
    <Entity Name="self" Side="Blue" health="100"/>
    <Entity Name="friend" Side="Blue" Y="2"/>
    <Entity Name="raider" Side="Red" X="6" Rank="2" health="100"/>
    <Mock Type="*" Returns="Running"/>
    <Set Variable="enemy" Value="entity('raider')"/>
    <Tick/>
    <Expect Chosen="Aimed shot"/>
    <Remove Entity="friend"/>
    <Tick/>
    <Expect Chosen="Call for help" Started="MakeNoise" Radius="16"/>
    <Tick/>
    <Expect Chosen="Aimed shot"/>
  </Test>

  <Test Name="closes in on a wounded enemy when a friend is near" Behavior="Guard">
    <Entity Name="self" Side="Blue" health="100"/>
    <Entity Name="friend" Side="Blue" Y="2"/>
    <Entity Name="intruder" Side="Red" X="6" health="50"/>
    <Mock Type="*" Returns="Running"/>
    <Set Variable="enemy" Value="entity('intruder')"/>
    <Tick/>
    <Expect Chosen="Close in" Started="Surround" Whom="{enemy}"/>
  </Test>

  <Test Name="picks the officer, unless a wall is between" Behavior="Sentry">
    <Entity Name="self" Side="Blue" health="100" sightRange="10"/>
    <Entity Name="civilian" Side="Red" X="1" health="100"/>
    <Entity Name="intruder" Side="Red" X="5" Tags="armed" health="100"/>
    <Entity Name="raider" Side="Red" X="8" Tags="armed" Role="officer" health="100"/>
    <Mock Type="*" Returns="Success"/>
    <Answer Type="intercept" Gives="null"/>
    <Set Variable="enemy" Value="entity('intruder')"/>
    <Tick/>
    <Expect Started="Shoot" At="{entity('raider')}"/>
    <Entity Name="raider" Hidden="true"/>
    <Tick/>
    <Expect Started="Shoot" At="{entity('intruder')}"/>
  </Test>

  <Test Name="takes cover away from the trouble, and further for a wall" Behavior="TakeCover">
    <Comment Author="QA">wallBetween is asked once for each marker, so only the second pick's last marker has a wall.</Comment>
    <Marker Name="cover" X="3"/>
    <Marker Name="cover" X="-5"/>
    <Marker Name="cover" X="-11"/>
    <Mock Type="wallBetween" Returns="Failure Failure Failure Failure Failure Success"/>
    <Mock Type="MoveTo" Returns="Failure"/>
    <Set Variable="lead" Value="vector(6, 0)"/>
    <Tick/>
    <Expect Started="MoveTo" To="-5, 0"/>
    <Tick/>
    <Expect Started="MoveTo" To="-11, 0"/>
  </Test>

  <Test Name="calls out an enemy by the compass" Behavior="CallOut" Enemy="{vector(-4, -5)}">
    <Tick/>
    <Expect That="bearing == 'north-west'"/>
  </Test>
</Wits>
