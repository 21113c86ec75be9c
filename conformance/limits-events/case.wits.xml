<?xml version="1.0" encoding="UTF-8"?>
<!-- The limits on events. Little is traced, since it takes over a thousand of them. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <Tree Name="Doubles">
    <Variable Name="n" Type="Int"/>
    <Sequence>
      <WaitFor Event="ping"/>
      <Send Event="ping"/>
      <Send Event="ping"/>
      <Set Variable="n" Value="n + 1"/>
      <Log When="deltaTime > 0" Message="{n}"/>
    </Sequence>
  </Tree>
  <Tree Name="Delays">
    <Variable Name="n" Type="Int"/>
    <Selector>
      <Sequence><Send Event="ping" After="9999s"/><Set Variable="n" Value="n + 1"/></Sequence>
      <Log Message="{n} are pending"/>
    </Selector>
  </Tree>
  <Tree Name="Keeps">
    <Parallel>
      <Repeat><Send Event="ping"/></Repeat>
      <Repeat><Sequence><WaitFor Event="ping" Keep="9999s"/><Wait Duration="9999s"/></Sequence></Repeat>
    </Parallel>
  </Tree>
</Wits>
