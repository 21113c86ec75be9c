<?xml version="1.0" encoding="UTF-8"?>
<!-- A Run with an expression: its arguments, what its jobs remember, jobs inside jobs, and a job that does not fit. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <Blackboard Name="Worker">
    <Variable Name="job" Type="Behavior" Default="Earn"/>
    <Variable Name="pastimes" Type="Behavior[]" Default="Sing"/>
    <Variable Name="purse" Type="Int"/>
  </Blackboard>
  <Tree Name="Work" Blackboard="Worker">
    <Sequence>
      <Run Behavior="{job}" Amount="{5}" Total="{purse}"/>
      <Set Variable="job" Value="job == 'Earn' ? 'Spend' : 'Earn'"/>
    </Sequence>
  </Tree>
  <Tree Name="Earn">
    <Parameter Name="amount" Type="Int"/>
    <Parameter Name="total" Type="Int" Direction="InOut"/>
    <Variable Name="days" Type="Int"/>
    <Sequence>
      <Set Variable="days" Value="days + 1"/>
      <Set Variable="total" Value="total + days * amount"/>
    </Sequence>
  </Tree>
  <Tree Name="Spend" Blackboard="Worker">
    <Parameter Name="Amount" Type="Float"/>
    <Parameter Name="total" Type="Int" Direction="InOut"/>
    <Sequence>
      <Run Behavior="{pastimes[0]}"/>
      <Set Variable="total" Value="total - toInt(Amount / 2)"/>
    </Sequence>
  </Tree>
  <Tree Name="Sing">
    <Parameter Name="length" Type="Duration" Default="0.1s..0.3s"/>
    <Wait Duration="{length}"/>
  </Tree>
</Wits>
