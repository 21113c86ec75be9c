<?xml version="1.0" encoding="UTF-8"?>
<!-- Height in filters and counts, in a project that has Y up and is in centimetres. -->
<Wits Version="1">
  <Project Palettes="None" Up="Y" UnitsPerMetre="100"/>
  <ActionType Name="Walk"><Parameter Name="Speed" Type="Float" Default="1.5" Unit="m/s"/></ActionType>
  <Tree Name="Main">
    <Variable Name="found" Type="Target"/>
    <Variable Name="home" Type="Vector" Default="1, 2"/>
    <Variable Name="route" Type="Vector[]" Default="1, 2; 3, 4, 0"/>
    <Parallel Fail="All">
      <Log Message="{home} {route} {vector(5, 6)} {vector(5, 6, 0)} {self.position.y}"/>
      <Action Type="Walk"/>
      <Pick Name="Ball" Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Geometry"/></Filters></Target></Pick>
      <Pick Name="Storey" Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Geometry" Rise="100"/></Filters></Target></Pick>
      <Pick Name="Column" Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Geometry" Radius="100" Rise="20000"/></Filters></Target></Pick>
      <Pick Name="Cone" Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Geometry" Shape="Cone"/></Filters></Target></Pick>
      <Pick Name="Rectangle" Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Geometry" Shape="Rectangle" Width="200"/></Filters></Target></Pick>
      <Pick Name="Polygon" Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Geometry" Shape="Polygon"><Point X="0" Y="-100"/><Point X="400" Y="450"/><Point X="-400" Y="450"/></Filter></Filters></Target></Pick>
      <Pick Name="Scored" Into="found">
        <Target Type="EntityPicker">
          <Picker><Consideration Type="Facing"/><Consideration Type="Count" Radius="350" Min="-1" Max="4"/></Picker>
        </Target>
      </Pick>
      <Pick Name="Ring" Into="found"><Target Type="PositionPicker" Count="2"/></Pick>
      <Pick Name="Grid" Into="found"><Target Type="PositionPicker" Points="Grid" Radius="100"/></Pick>
      <Pick Name="Offsets" Into="found"><Target Type="Self"><Offsets X="10" Y="20" Z="30" Relative="true"/></Target></Pick>
    </Parallel>
  </Tree>
</Wits>
