<?xml version="1.0" encoding="UTF-8"?>
<!-- Parallel: each way of counting results. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <Tree Name="All">
    <Parallel><Wait Duration="0.1s"/><Log Message="once"/></Parallel>
  </Tree>
  <Tree Name="Any">
    <Parallel Succeed="Any" Fail="All"><Wait Duration="9s"/><AlwaysFail/><Wait Duration="0.1s"/><Wait Duration="9s"/></Parallel>
  </Tree>
  <Tree Name="Hopeless">
    <Parallel Succeed="2" Fail="3"><AlwaysFail/><AlwaysFail/><Log Message="never"/></Parallel>
  </Tree>
  <Tree Name="Restarts">
    <Parallel Restart="true"><Log Message="again"/><Wait Duration="0.2s"/></Parallel>
  </Tree>
  <Tree Name="Empty"><Parallel/></Tree>
</Wits>
