<Wits Version="1">
  <Project Palettes="None"/>
  <ActionType Name="Say" Instant="true"><Parameter Name="Words" Type="String" Default="Hello"/></ActionType>

  <Blackboard Name="Soldier">
    <Variable Name="health" Type="Float" Default="100"/>
  </Blackboard>

  <Tree Name="Guard" Blackboard="Soldier">
    <Selector Reactive="true">
      <Action Type="Say" Words="Help!" When="health &lt; 30"/>
      <Wait Duration="1s..3s"/>
    </Selector>
  </Tree>
</Wits>
