<?xml version="1.0" encoding="UTF-8"?>
<!-- The game's own actions, conditions, controls and functions. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <ActionType Name="Aim">
    <Parameter Name="At" Type="Target"/>
    <Parameter Name="From" Type="Vector"/>
    <Parameter Name="Shots" Type="Int" Default="3"/>
    <Parameter Name="For" Type="Duration" Default="2s"/>
    <Parameter Name="Quietly" Type="Bool"/>
    <Parameter Name="Gun" Type="String" Default="bow"/>
  </ActionType>
  <ActionType Name="Find" Instant="true">
    <Parameter Name="Who" Type="Target" Direction="Out"/>
    <Parameter Name="Count" Type="Int" Direction="Out"/>
  </ActionType>
  <ConditionType Name="Tired"><Parameter Name="Over" Type="Float" Default="0.5"/></ConditionType>
  <ControlType Name="Switch"/>
  <FunctionType Name="near" Type="Bool"><Parameter Name="who" Type="Target"/><Parameter Name="within" Type="Float" Default="2"/></FunctionType>
  <FunctionType Name="luck" Type="Float"/>
  <FunctionType Name="home" Type="Target"/>
  <Tree Name="Acts">
    <Variable Name="foe" Type="Target"/>
    <Sequence>
      <Action Type="Find" Who="{foe}"/>
      <Condition Type="Tired"/>
      <Action Type="Aim" At="{foe}" From="{foe.position}" Quietly="true"/>
    </Sequence>
  </Tree>
  <Tree Name="Controls">
    <Control Type="Switch"><Wait Duration="9s"/><AlwaysSucceed/></Control>
  </Tree>
  <Tree Name="Functions"><Log Message="{near(self)} {near(null, 1)} {luck()} {home()}"/></Tree>
  <Tree Name="Breaks">
    <Selector><Action Type="Aim"/><Action Type="Find"/><Log Message="{luck()}"/><Condition Type="Tired"/></Selector>
  </Tree>
</Wits>
