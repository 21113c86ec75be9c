<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Project Scenario="Yard"/>

  <Scenario Name="Yard" Level="yard.map">
    <Entity Name="sentry" Side="Blue" X="2" Y="2" Behavior="Sentry"/>
  </Scenario>
</Wits>
