<?xml version="1.0" encoding="UTF-8"?>
<!-- A GOAP planner: the cheapest plan, relevance, a failed step and its budget. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <ActionType Name="Unlock"/>
  <Blackboard Name="Board">
    <Variable Name="open" Type="Bool"/>
    <Variable Name="inside" Type="Bool"/>
    <Variable Name="fire" Type="Bool"/>
    <Variable Name="wood" Type="Int"/>
  </Blackboard>
  <Goap Name="Enters" Blackboard="Board" Replan="0.1s">
    <Goal Name="Get in" That="inside"/>
    <Goal Name="Put out" That="!fire" Relevance="2" When="!inside"/>
    <Step Name="Climb" Cost="5"><Wait Duration="9s"/><Effects><Set Variable="inside" Value="true"/></Effects></Step>
    <Step Name="Enter" When="open"><Effects><Set Variable="inside" Value="true"/></Effects></Step>
    <Step Name="Open"><Action Type="Unlock"/><Effects><Set Variable="open" Value="true"/></Effects></Step>
    <Step Name="Douse"><Effects><Set Variable="fire" Value="false"/></Effects></Step>
  </Goap>
  <Goap Name="Gathers" Blackboard="Board" Budget="10">
    <Goal Name="Hoard" That="wood >= 100" Relevance="2"/>
    <Goal Name="Enough" That="wood >= 2"/>
    <Step Name="Chop"><Effects><Set Variable="wood" Value="wood + 1"/></Effects></Step>
    <Step Name="Tied"><Effects><Set Variable="wood" Value="wood + 1"/></Effects></Step>
  </Goap>
</Wits>
