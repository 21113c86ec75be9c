<Wits Version="1">
  <Project Palettes="None"/>
  <Tree Name="Patrol">
    <Parallel>
      <Action Type="See"/>
      <Action Type="MoveTo" To="{vector(18, 2)}"/>
    </Parallel>
  </Tree>
</Wits>
