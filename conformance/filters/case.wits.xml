<?xml version="1.0" encoding="UTF-8"?>
<!-- Each filter. A candidate that passes is weighed. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <FilterType Name="Lucky"/>
  <Tree Name="Main">
    <Variable Name="found" Type="Target"/>
    <Parallel Fail="All">
      <Pick Name="Enemy" Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Side" Relation="Enemy"/></Filters></Target></Pick>
      <Pick Name="Ally" Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Side" Relation="Ally"/></Filters></Target></Pick>
      <Pick Name="Green" Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Side" Side="Green"/></Filters></Target></Pick>
      <Pick Name="Untagged" Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Tag" Tag="tall" Invert="true"/></Filters></Target></Pick>
      <Pick Name="Visible" Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Visible"/></Filters></Target></Pick>
      <Pick Name="Expression" Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Expression" That="candidate.position.y > 1"/></Filters></Target></Pick>
      <Pick Name="Lucky" Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Lucky"/></Filters></Target></Pick>
      <Pick Name="Circle" Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Geometry" Radius="5"/></Filters></Target></Pick>
      <Pick Name="Around" Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Geometry" Radius="1"><Target Type="NamedEntity" EntityName="far"/></Filter></Filters></Target></Pick>
      <Pick Name="Rectangle" Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Geometry" Shape="Rectangle" Width="20" Height="2"/></Filters></Target></Pick>
      <Pick Name="Cone" Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Geometry" Shape="Cone" Angle="90"/></Filters></Target></Pick>
      <Pick Name="Polygon" Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Geometry" Shape="Polygon"><Point X="0" Y="0"/><Point X="-4" Y="4"/><Point X="-4" Y="-4"/></Filter></Filters></Target></Pick>
    </Parallel>
  </Tree>
</Wits>
