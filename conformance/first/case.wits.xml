<?xml version="1.0" encoding="UTF-8"?>
<!-- The example in the manual. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <ActionType Name="Walk"><Parameter Name="Speed" Type="Float" Default="1"/></ActionType>
  <Blackboard Name="Board"><Variable Name="steps" Type="Int"/></Blackboard>
  <Tree Name="Stroll" Blackboard="Board">
    <Sequence>
      <Action Type="Walk" Speed="2"/>
      <Set Variable="steps" Value="steps + 1"/>
    </Sequence>
  </Tree>
</Wits>
