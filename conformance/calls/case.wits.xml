<?xml version="1.0" encoding="UTF-8"?>
<!-- Run, its parameters, and the variables of each call site, of a team and of the world. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <Blackboard Name="Board">
    <Variable Name="total" Type="Int"/>
    <Variable Name="job" Type="Behavior" Default="Left"/>
    <Variable Name="ours" Type="Int" Scope="Team"/>
    <Variable Name="everyones" Type="Int" Scope="World"/>
  </Blackboard>
  <Blackboard Name="Richer" Extends="Board"><Variable Name="total" Type="Int" Default="100"/></Blackboard>
  <Tree Name="Calls" Blackboard="Richer">
    <Sequence>
      <Run Behavior="Adds" amount="{total / 2}" sum="{total}"/>
      <Run Behavior="Adds"/>
    </Sequence>
  </Tree>
  <Tree Name="Adds">
    <Parameter Name="amount" Type="Float" Default="1"/>
    <Parameter Name="sum" Type="Int" Direction="InOut"/>
    <Variable Name="runs" Type="Int"/>
    <Sequence>
      <Set Variable="runs" Value="runs + 1"/>
      <Set Variable="sum" Value="sum + toInt(amount)"/>
      <Log Message="amount is now {amount}"/>
    </Sequence>
  </Tree>
  <Tree Name="Picks" Blackboard="Board">
    <Sequence><Run Behavior="{job}"/><Set Variable="job" Value="job == 'Left' ? 'Right' : null"/></Sequence>
  </Tree>
  <Tree Name="Left"><Log Message="left"/></Tree>
  <Tree Name="Right"><Log Message="right"/></Tree>
  <Tree Name="Shares" Blackboard="Board">
    <Sequence><Set Variable="ours" Value="ours + 1"/><Set Variable="everyones" Value="everyones + 1"/></Sequence>
  </Tree>
</Wits>
