<?xml version="1.0" encoding="UTF-8"?>
<!-- Shared sets, which the compiler puts in place, and archetypes that extend them. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <Blackboard Name="Soldier"><Variable Name="fear" Type="Float" Default="0.5"/><Variable Name="open" Type="Bool"/></Blackboard>
  <Blackboard Name="Mood"><Variable Name="spare" Type="Int"/><Variable Name="fear" Type="Float"/></Blackboard>
  <ConsiderationSet Name="Afraid" Blackboard="Mood"><Consideration Id="fear" Type="Value" Of="fear"/></ConsiderationSet>
  <OptionSet Name="Survival"><Option Id="a" Name="Flee"><Include Set="Afraid"/><Do><Wait Duration="9s"/></Do></Option></OptionSet>
  <OptionSet Name="Healing"><Option Id="a" Name="Heal" Weight="2"><Include Set="Afraid"/><Do><Wait Duration="9s"/></Do></Option></OptionSet>
  <OptionSet Name="Raiding"><Option Name="Raid" Weight="3"><Do><Run Behavior="BreakIn"/></Do></Option></OptionSet>
  <GoapSet Name="Doors" Blackboard="Soldier">
    <Goal That="open"/>
    <Step Name="Kick" Cost="5"><Wait Duration="9s"/><Effects><Set Variable="open" Value="true"/></Effects></Step>
  </GoapSet>
  <GoapSet Name="Keys" Blackboard="Soldier">
    <Step Name="Unlock"><Wait Duration="9s"/><Effects><Set Variable="open" Value="true"/></Effects></Step>
  </GoapSet>
  <Goap Name="BreakIn" Blackboard="Soldier"><Include Set="Doors"/></Goap>
  <Utility Name="Combat" Blackboard="Soldier">
    <Include Set="Survival"/>
    <Option Id="a" Name="Idle" Weight="0.1"><Do><Wait Duration="9s"/></Do></Option>
  </Utility>
  <Tree Name="Main"><Run Behavior="Combat"/></Tree>
  <Archetype Name="Grunt" Behavior="Main"/>
  <Archetype Name="Medic" Extends="Grunt">
    <Extend Set="Survival" With="Healing"/>
    <Variant Name="Hard"><Extend Set="Survival" With="Raiding"/><Extend Set="Doors" With="Keys"/></Variant>
  </Archetype>
  <Archetype Name="Chief" Extends="Medic"><Variant Name="Easy"/></Archetype>
</Wits>
