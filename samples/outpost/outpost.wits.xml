<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Project Name="Outpost" Scenario="NightWatch"/>

  <Scenario Name="NightWatch" Level="outpost.map" Seed="1">
    <Comment Author="Design">Three guards, and one intruder who keeps coming back. Try a fourth guard, or a second intruder.</Comment>
    <Entity Name="guard-1" Side="Blue" X="12" Y="4" Facing="0" Behavior="Guard" Route="north wall" respawnTime="8"/>
    <Entity Name="guard-2" Side="Blue" X="7" Y="13" Facing="0" Behavior="Guard" Route="yard" respawnTime="8"/>
    <Entity Name="guard-3" Side="Blue" X="13" Y="23" Facing="180" Behavior="Guard" Route="south wall" respawnTime="8"/>
    <Entity Name="intruder" Side="Red" X="23" Y="22" Facing="0" Behavior="Intruder" health="130" sightAngle="140" sightRange="8" respawnTime="9"/>

    <Marker Name="infirmary" X="9" Y="8"/>

    <Marker Name="north wall" X="23" Y="5"/>
    <Marker Name="north wall" X="14" Y="4"/>
    <Marker Name="north wall" X="4" Y="5"/>
    <Marker Name="north wall" X="14" Y="4"/>

    <Marker Name="yard" X="13" Y="11"/>
    <Marker Name="yard" X="22" Y="14"/>
    <Marker Name="yard" X="13" Y="18"/>
    <Marker Name="yard" X="5" Y="13"/>

    <Marker Name="south wall" X="4" Y="21"/>
    <Marker Name="south wall" X="13" Y="23"/>
    <Marker Name="south wall" X="22" Y="23"/>
    <Marker Name="south wall" X="13" Y="23"/>
  </Scenario>
</Wits>
