<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Project Scenario="Yard"/>

  <Scenario Name="Yard" Level="yard.map">
    <Entity Name="sentry" Side="Blue" X="2" Y="2" Behavior="Sentry" respawnTime="5"/>
    <Entity Name="intruder" Side="Red" X="24" Y="14" Behavior="Intruder" sightAngle="360" respawnTime="5"/>
    <Marker Name="patrol" X="4" Y="2"/>
    <Marker Name="patrol" X="24" Y="2"/>
    <Marker Name="patrol" X="24" Y="15"/>
    <Marker Name="patrol" X="4" Y="15"/>
  </Scenario>
</Wits>
