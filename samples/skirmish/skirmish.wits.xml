<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Project Name="Skirmish"/>

  <Scenario Name="ThreeFlags" Level="skirmish.map">
    <Comment Author="Design">Commanders, squads and flags are agents too, of size 0. The arrowhead route in the corner is a drawn formation.</Comment>
    <Entity Name="blue-1a" Side="Blue" X="3" Y="8" Facing="0" Archetype="Trooper" Squad="{entity('blue-1')}" Role="rifle" sightRange="9" sightAngle="220" respawnTime="14"/>
    <Entity Name="blue command" Side="Blue" X="3" Y="15" Behavior="Commander" size="0"/>
    <Entity Name="blue-1" Side="Blue" X="5" Y="9" Facing="0" Behavior="Squad" Commander="{entity('blue command')}" Rally="blue rally" size="0"/>
    <Entity Name="blue-1b" Side="Blue" X="3" Y="10" Facing="0" Archetype="Trooper" Squad="{entity('blue-1')}" Role="rifle" sightRange="9" sightAngle="220" respawnTime="14"/>
    <Entity Name="blue-1c" Side="Blue" X="3" Y="7" Facing="0" Archetype="Trooper" Squad="{entity('blue-1')}" Role="grenadier" sightRange="9" sightAngle="220" respawnTime="14"/>
    <Entity Name="blue-1d" Side="Blue" X="3" Y="11" Facing="0" Archetype="Trooper" Squad="{entity('blue-1')}" Role="sniper" sightRange="9" sightAngle="220" respawnTime="14"/>
    <Entity Name="blue-2" Side="Blue" X="5" Y="21" Facing="0" Behavior="Squad" Commander="{entity('blue command')}" Rally="blue rally" size="0"/>
    <Entity Name="blue-2a" Side="Blue" X="3" Y="20" Facing="0" Archetype="Trooper" Squad="{entity('blue-2')}" Role="rifle" sightRange="9" sightAngle="220" respawnTime="14"/>
    <Entity Name="blue-2b" Side="Blue" X="3" Y="22" Facing="0" Archetype="Trooper" Squad="{entity('blue-2')}" Role="rifle" sightRange="9" sightAngle="220" respawnTime="14"/>
    <Entity Name="blue-2c" Side="Blue" X="3" Y="19" Facing="0" Archetype="Trooper" Squad="{entity('blue-2')}" Role="grenadier" sightRange="9" sightAngle="220" respawnTime="14"/>
    <Entity Name="blue-2d" Side="Blue" X="3" Y="23" Facing="0" Archetype="Trooper" Squad="{entity('blue-2')}" Role="sniper" sightRange="9" sightAngle="220" respawnTime="14"/>
    <Entity Name="red command" Side="Red" X="45" Y="15" Behavior="Commander" size="0"/>
    <Entity Name="red-1" Side="Red" X="43" Y="9" Facing="180" Behavior="Squad" Commander="{entity('red command')}" Rally="red rally" size="0"/>
    <Entity Name="red-1a" Side="Red" X="45" Y="8" Facing="180" Archetype="Raider" Squad="{entity('red-1')}" Role="rifle" sightRange="9" sightAngle="220" respawnTime="14"/>
    <Entity Name="red-1b" Side="Red" X="45" Y="10" Facing="180" Archetype="Raider" Squad="{entity('red-1')}" Role="rifle" sightRange="9" sightAngle="220" respawnTime="14"/>
    <Entity Name="red-1c" Side="Red" X="45" Y="7" Facing="180" Archetype="Raider" Squad="{entity('red-1')}" Role="grenadier" sightRange="9" sightAngle="220" respawnTime="14"/>
    <Entity Name="red-1d" Side="Red" X="45" Y="11" Facing="180" Archetype="Raider" Squad="{entity('red-1')}" Role="sniper" sightRange="9" sightAngle="220" respawnTime="14"/>
    <Entity Name="red-2" Side="Red" X="43" Y="21" Facing="180" Behavior="Squad" Commander="{entity('red command')}" Rally="red rally" size="0"/>
    <Entity Name="red-2a" Side="Red" X="45" Y="20" Facing="180" Archetype="Raider" Squad="{entity('red-2')}" Role="rifle" sightRange="9" sightAngle="220" respawnTime="14"/>
    <Entity Name="red-2b" Side="Red" X="45" Y="22" Facing="180" Archetype="Raider" Squad="{entity('red-2')}" Role="rifle" sightRange="9" sightAngle="220" respawnTime="14"/>
    <Entity Name="red-2c" Side="Red" X="45" Y="19" Facing="180" Archetype="Raider" Squad="{entity('red-2')}" Role="grenadier" sightRange="9" sightAngle="220" respawnTime="14"/>
    <Entity Name="red-2d" Side="Red" X="45" Y="23" Facing="180" Archetype="Raider" Squad="{entity('red-2')}" Role="sniper" sightRange="9" sightAngle="220" respawnTime="14"/>
    <Entity Name="north" X="24" Y="5" Behavior="Flag" Worth="2" size="0"/>
    <Entity Name="middle" X="24" Y="15" Behavior="Flag" Worth="3" size="0"/>
    <Entity Name="south" X="24" Y="25" Behavior="Flag" Worth="2" size="0"/>
    <Marker Name="blue rally" X="7" Y="15"/>
    <Marker Name="red rally" X="41" Y="15"/>
    <Marker Name="perch" X="24" Y="8"/>
    <Marker Name="perch" X="24" Y="12"/>
    <Marker Name="perch" X="24" Y="22"/>
    <Marker Name="arrowhead" X="5" Y="27"/>
    <Marker Name="arrowhead" X="3.5" Y="27"/>
    <Marker Name="arrowhead" X="3" Y="25.5"/>
    <Marker Name="arrowhead" X="3" Y="28.5"/>
    <Marker Name="cover" X="10" Y="5"/>
    <Marker Name="cover" X="10" Y="10"/>
    <Marker Name="cover" X="10" Y="20"/>
    <Marker Name="cover" X="10" Y="25"/>
    <Marker Name="cover" X="14" Y="8"/>
    <Marker Name="cover" X="14" Y="14"/>
    <Marker Name="cover" X="14" Y="16"/>
    <Marker Name="cover" X="14" Y="22"/>
    <Marker Name="cover" X="18" Y="4"/>
    <Marker Name="cover" X="18" Y="12"/>
    <Marker Name="cover" X="18" Y="18"/>
    <Marker Name="cover" X="18" Y="26"/>
    <Marker Name="cover" X="21" Y="7"/>
    <Marker Name="cover" X="21" Y="15"/>
    <Marker Name="cover" X="21" Y="23"/>
    <Marker Name="cover" X="38" Y="5"/>
    <Marker Name="cover" X="38" Y="10"/>
    <Marker Name="cover" X="38" Y="20"/>
    <Marker Name="cover" X="38" Y="25"/>
    <Marker Name="cover" X="34" Y="8"/>
    <Marker Name="cover" X="34" Y="14"/>
    <Marker Name="cover" X="34" Y="16"/>
    <Marker Name="cover" X="34" Y="22"/>
    <Marker Name="cover" X="30" Y="4"/>
    <Marker Name="cover" X="30" Y="12"/>
    <Marker Name="cover" X="30" Y="18"/>
    <Marker Name="cover" X="30" Y="26"/>
    <Marker Name="cover" X="27" Y="7"/>
    <Marker Name="cover" X="27" Y="15"/>
    <Marker Name="cover" X="27" Y="23"/>
  </Scenario>
</Wits>
