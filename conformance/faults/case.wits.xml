<?xml version="1.0" encoding="UTF-8"?>
<!-- Each fault of an expression or a node. A fault fails its node, writes nothing and is reported once. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <PropertyType Name="health" Type="Float"/>
  <EventType Name="hit"><Parameter Name="damage" Type="Float"/></EventType>
  <Tree Name="Main">
    <Variable Name="zero" Type="Int"/>
    <Variable Name="nobody" Type="Target"/>
    <Variable Name="place" Type="Target" Default="1, 2"/>
    <Variable Name="ints" Type="Int[]"/>
    <Selector>
      <Log Name="Divide" Message="{1 / zero}"/>
      <Log Name="Remainder" Message="{1 % zero}"/>
      <Log Name="Overflow" Message="{pow(10, 400)}"/>
      <Log Name="Root" Message="{pow(-1, 0.5)}"/>
      <Log Name="Index" Message="{ints[0]}"/>
      <Log Name="OfNull" Message="{nobody.health}"/>
      <Log Name="OfPlace" Message="{place.health}"/>
      <Log Name="Distance" Message="{distance(self, nobody)}"/>
      <Log Name="Position" Message="{nobody?.position * 2}"/>
      <Log Name="NoNumber" Message="{toFloat('x' + zero)}"/>
      <Log Name="NoInt" Message="{toInt(2147483648.0 + zero)}"/>
      <Log Name="Decimals" Message="{toText(1, 21 + zero)}"/>
      <Log Name="NoEvent" Message="{event.damage}"/>
      <Log Name="NoState" Message="{timeInState}"/>
      <Log Name="Guard" When="1 / zero > 0" Message="never"/>
      <Set Variable="zero" Value="5 + 1 % zero"/>
      <Send Event="ping" To="{nobody}"/>
      <Trap That="zero > 0"/>
      <Pick Into="place"><Target Type="PositionPicker" Points="Grid" Radius="{1000 + zero}"/></Pick>
      <Sequence><WaitFor Event="ping"/><Log Name="NoField" Message="{event.damage}"/></Sequence>
    </Selector>
  </Tree>
</Wits>
