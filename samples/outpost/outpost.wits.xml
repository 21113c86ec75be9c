<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Project Name="Outpost" Scenario="NightWatch"/>

  <Scenario Name="NightWatch" Level="outpost.map" Seed="3">
    <Comment Author="Design">Three guards and two sentries, against an intruder and a raider who keep coming back. Try a fourth guard, or set its Variant to Hard.</Comment>
    <Entity Name="guard-1" Side="Blue" X="12" Y="4" Facing="0" Behavior="Guard" Route="north wall" Tags="armed" respawnTime="8"/>
    <Entity Name="guard-2" Side="Blue" X="7" Y="13" Facing="0" Behavior="Guard" Route="yard" Tags="armed" respawnTime="8"/>
    <Entity Name="guard-3" Side="Blue" X="13" Y="23" Facing="180" Behavior="Guard" Route="south wall" Tags="armed" respawnTime="8"/>
    <Entity Name="intruder" Side="Red" X="23" Y="22" Facing="0" Behavior="Intruder" health="100" sightAngle="140" sightRange="8" Tags="armed" respawnTime="9"/>
    <Entity Name="grunt" Side="Blue" X="4" Y="12" Facing="180" Archetype="Grunt" Route="west gate" Tags="armed" respawnTime="12"/>
    <Entity Name="sniper" Side="Blue" X="23" Y="8" Facing="180" Archetype="Sniper" Route="nest" Tags="armed" sightRange="14" sightAngle="50" respawnTime="12"/>
    <Entity Name="raider" Side="Red" X="0" Y="27" Facing="0" Archetype="Elite" Route="raid" Tags="armed" Role="officer" Rank="2" health="150" respawnTime="20"/>

    <Marker Name="infirmary" X="9" Y="8"/>
    <Marker Name="infirmary door" X="8" Y="10"/>
    <Marker Name="infirmary door" X="9" Y="10"/>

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

    <Marker Name="west gate" X="1" Y="13"/>
    <Marker Name="west gate" X="4" Y="17"/>

    <Marker Name="nest" X="18" Y="12"/>
    <Marker Name="nest" X="24" Y="13"/>

    <Marker Name="raid" X="13" Y="26"/>
    <Marker Name="raid" X="15" Y="19"/>
    <Marker Name="raid" X="26" Y="13"/>

    <Marker Name="cover" X="4" Y="8"/>
    <Marker Name="cover" X="21" Y="6"/>
    <Marker Name="cover" X="19" Y="19"/>
    <Marker Name="cover" X="8" Y="20"/>
    <Marker Name="cover" X="7" Y="27"/>
  </Scenario>
</Wits>
