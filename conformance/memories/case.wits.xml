<?xml version="1.0" encoding="UTF-8"?>
<!-- Cooldown, Once and Semaphore, in each scope. Agents a and b are one team. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <Tree Name="Cooldowns">
    <Parallel Succeed="Any" Fail="All">
      <Cooldown Name="Agent" Scope="Agent" Duration="0.2s"><AlwaysFail/></Cooldown>
      <Cooldown Name="Team" Scope="Team" Duration="0.2s"><AlwaysFail/></Cooldown>
      <Cooldown Name="World" Scope="World" Duration="0.2s"><AlwaysFail/></Cooldown>
    </Parallel>
  </Tree>
  <Tree Name="Onces">
    <Parallel Succeed="Any" Fail="All">
      <Once Name="Agent" Scope="Agent"><AlwaysFail/></Once>
      <Once Name="Team" Scope="Team"><AlwaysFail/></Once>
      <Once Name="World" Scope="World"><AlwaysFail/></Once>
    </Parallel>
  </Tree>
  <Tree Name="Semaphores">
    <Parallel Succeed="Any" Fail="All">
      <Semaphore Name="Agent" Scope="Agent"><Wait Duration="9s"/></Semaphore>
      <Semaphore Name="Team" Scope="Team"><Wait Duration="9s"/></Semaphore>
      <Semaphore Name="World" Scope="World"><Wait Duration="9s"/></Semaphore>
    </Parallel>
  </Tree>
  <Tree Name="Keys">
    <Parallel Succeed="Any" Fail="All">
      <Once Key="k"><AlwaysFail/></Once>
      <Once Key="{'' + 'k'}"><Log Message="never"/></Once>
      <Cooldown Key="k" Duration="1s"><AlwaysFail/></Cooldown>
      <Cooldown Key="k" Duration="1s"><Log Message="never"/></Cooldown>
      <Semaphore Key="k" Scope="Agent"><Wait Duration="9s"/></Semaphore>
      <Semaphore Key="k" Scope="Agent"><Log Message="never"/></Semaphore>
      <Semaphore Key="k" Scope="Agent" Limit="2"><Log Message="there is room"/></Semaphore>
    </Parallel>
  </Tree>
</Wits>
