<?xml version="1.0" encoding="UTF-8"?>
<!-- Regions with Y up: a concave one, edges, heights, two parts, null, and a name that nothing has. -->
<Wits Version="1">
  <Project Palettes="None" Up="Y"/>
  <Tree Name="Main">
    <Variable Name="found" Type="Target"/>
    <Sequence>
      <Log Message="arm {inRegion(vector(1, 5), 'yard')}, notch {inRegion(vector(5, 5), 'yard')}, annex {inRegion(vector(21, 1), 'yard')}"/>
      <Log Message="edges {inRegion(vector(0, 1), 'yard')} {inRegion(vector(1, 0), 'yard')} {inRegion(vector(8, 1), 'yard')} {inRegion(vector(1, 8), 'yard')}"/>
      <Log Message="heights {inRegion(vector(1, 2.5, 1), 'loft')} {inRegion(vector(1, 3, 1), 'loft')} {inRegion(vector(1, 6, 1), 'loft')}"/>
      <Log Message="null {inRegion(found, 'yard')}"/>
      <Pick Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Region" Region="loft"/></Filters></Target></Pick>
      <Pick Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Region" Region="yard" Invert="true"/></Filters></Target></Pick>
      <Selector>
        <Condition That="!inRegion(self, 'moat')"/>
        <Pick Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Region" Region="moat" Invert="true"/></Filters></Target></Pick>
      </Selector>
    </Sequence>
  </Tree>
  <Scenario Name="Keep">
    <Entity Name="ann" Behavior="Main"/>
    <Entity Name="below" X="1" Z="1"/>
    <Entity Name="above" X="1" Y="4" Z="1"/>
    <Entity Name="outside" X="5" Z="5"/>
    <Region Name="yard" Corners="0, 0; 8, 0; 8, 2; 2, 2; 2, 8; 0, 8"/>
    <Region Name="yard" Corners="20, 0; 24, 0; 20, 4"/>
    <Region Name="loft" Corners="0, 0; 2, 0; 2, 2; 0, 2" Bottom="3" Top="6"/>
  </Scenario>
</Wits>
