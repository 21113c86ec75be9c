<Wits Version="1">
  <Project Palettes="None"/>
  <Blackboard Name="Hand">
    <Variable Name="job" Type="Behavior" Default="Haul"/>
    <Variable Name="jobs" Type="Behavior[]" Default="Haul, Nap"/>
    <Variable Name="loads" Type="Int"/>
    <Variable Name="mate" Type="Target"/>
  </Blackboard>

  <Tree Name="Shift" Blackboard="Hand">
    <Sequence>
      <Run Behavior="{job}"/>
      <Set Variable="{job}" Value="jobs[loads % 2]"/>
    </Sequence>
  </Tree>

  <Htn Name="Haul" Blackboard="Hand">
    <Method Name="Carry">
      <Branch>
        <Run Behavior="Lift" Count="{loads}"/>
        <Set Variable="{loads}" Value="loads + 2"/>
        <Pick Into="{mate}"><Target Type="Self"/></Pick>
        <Log Message="{mate.name} has carried {loads}"/>
      </Branch>
    </Method>
  </Htn>

  <Tree Name="Lift">
    <Parameter Name="Count" Type="Int" Direction="InOut"/>
    <Sequence>
      <Action Type="Fetch" Into="{Count}"/>
      <Log Message="lifted"/>
    </Sequence>
  </Tree>

  <Tree Name="Nap" Blackboard="Hand">
    <Sequence><Wait Duration="3s"/><Set Variable="{loads}" Value="loads + 1"/></Sequence>
  </Tree>
</Wits>
