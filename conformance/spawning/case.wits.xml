<?xml version="1.0" encoding="UTF-8"?>
<!-- Archetypes, variants and a scenario, and what a game does to its agents. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <PropertyType Name="size" Type="Float"/>
  <Blackboard Name="Board"><Variable Name="health" Type="Int" Default="1"/></Blackboard>
  <Tree Name="Guard" Blackboard="Board">
    <Parameter Name="post" Type="String" Default="gate"/>
    <Log Message="{post} {health} {self.side} {self.position} {self.facing} {self.size}"/>
  </Tree>
  <Tree Name="Clock" Blackboard="Board"><Log Message="{health} at {time} after {deltaTime}"/></Tree>
  <Archetype Name="Grunt" Behavior="Guard" post="yard">
    <Set Variable="health" Value="80"/>
    <Variant Name="Hard"><Set Variable="health" Value="health * 2"/></Variant>
  </Archetype>
  <Archetype Name="Elite" Extends="Grunt"><Set Variable="health" Value="120"/></Archetype>
  <Scenario Name="Fort" Level="fort.map" Variant="Hard">
    <Entity Name="ann" Archetype="Elite" Side="Red" X="1" Y="2" Z="3" Facing="45" size="0.5"/>
    <Entity Name="bob" Behavior="Guard" post="tower" Role="scout" Rank="2" Tags="tall, old"><Set Variable="health" Value="7"/></Entity>
    <Entity Name="rock"/>
    <Marker Name="cover" X="4"/>
    <Navmesh Climb="0.5" JumpDown="3"><BodySize Height="3" Radius="1"/></Navmesh>
  </Scenario>
</Wits>
