<?xml version="1.0" encoding="UTF-8"?>
<!-- The random stream of each agent, and all that draws from it. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <Tree Name="Chances">
    <Parallel Succeed="Any" Fail="All"><Chance Probability="0"/><Chance/><Chance Probability="1"/></Parallel>
  </Tree>
  <Tree Name="Weights">
    <Random><Log Message="one"/><Log Message="never" Weight="0"/><Log Message="three" Weight="{1 + 2}"/></Random>
  </Tree>
  <Tree Name="Weightless"><Random><Log Message="never" Weight="0"/></Random></Tree>
  <Tree Name="Shuffles">
    <Sequence Shuffle="true"><Log Message="a"/><Log Message="b"/><Log Message="c"/><Log Message="d"/></Sequence>
  </Tree>
  <Tree Name="ShufflesChoices">
    <Selector Shuffle="true"><Log Message="a"/><Log Message="b"/><Log Message="c"/></Selector>
  </Tree>
  <Tree Name="Durations"><Run Behavior="Shows" span="1s..3s"/></Tree>
  <Tree Name="Shows">
    <Parameter Name="span" Type="Duration"/>
    <Log Message="{span} and still {span}"/>
  </Tree>
</Wits>
