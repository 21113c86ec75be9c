<?xml version="1.0" encoding="UTF-8"?>
<!-- How often agents think: spreading, a long tick, a rate that changes, a range, a fault, and the game's own rate. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <Blackboard Name="Board"><Variable Name="rate" Type="Float" Default="0.4"/></Blackboard>
  <Tree Name="Slow" Blackboard="Board" ThinkEvery="{rate}"><Log Message="{deltaTime}"/></Tree>
  <Machine Name="Moody" ThinkEvery="{inState('Calm') ? 0.3s : 0s}">
    <State Name="Calm"><Transition After="0.3s" To="Angry"/></State>
    <State Name="Angry"/>
  </Machine>
  <Utility Name="Drawn" ThinkEvery="0.1s..0.5s">
    <Option Name="Only"><Do><Log Message="{deltaTime}"/></Do></Option>
  </Utility>
  <Htn Name="Faulty" ThinkEvery="{distance(self, entity('nobody'))}">
    <Method Name="Live"><Branch><Wait Duration="9s"/></Branch></Method>
  </Htn>
  <Goap Name="Steady" Blackboard="Board" ThinkEvery="0.25s">
    <Goal Name="Never" That="rate > 1"/>
    <Step Name="Try"><Wait Duration="9s"/><Effects><Set Variable="rate" Value="2"/></Effects></Step>
  </Goap>
</Wits>
