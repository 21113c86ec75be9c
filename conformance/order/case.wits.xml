<?xml version="1.0" encoding="UTF-8"?>
<!-- Sequence, Selector and Choose: plain, with memory, and reactive. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <ActionType Name="Work"/>
  <ActionType Name="Flee"/>
  <Blackboard Name="Board">
    <Variable Name="flag" Type="Bool"/>
    <Variable Name="n" Type="Int"/>
  </Blackboard>
  <Tree Name="Plain">
    <Sequence>
      <Selector><Condition That="false"/><Action Type="Work"/><Log Message="never"/></Selector>
      <Sequence Name="Empty"/>
      <Selector Name="Empty"/>
      <Log Message="never"/>
    </Sequence>
  </Tree>
  <Tree Name="KeepsPlace" Blackboard="Board">
    <Sequence Memory="true"><Log Message="first"/><Condition That="flag"/></Sequence>
  </Tree>
  <Tree Name="KeepsPlaceInAbort" Blackboard="Board">
    <Selector Memory="true" While="!flag"><Condition That="false"/><Action Type="Work"/></Selector>
  </Tree>
  <Tree Name="TakesOver" Blackboard="Board">
    <Selector Reactive="true">
      <Sequence When="flag"><Log Message="before the abort"/><Action Type="Flee"/></Sequence>
      <Action Type="Work"/>
    </Selector>
  </Tree>
  <Tree Name="Rechecks" Blackboard="Board">
    <Sequence Reactive="true"><Condition That="!flag"/><Action Type="Work"/></Sequence>
  </Tree>
  <Tree Name="Chooses" Blackboard="Board">
    <Choose><Action Type="Flee" When="flag"/><Action Type="Work"/></Choose>
  </Tree>
  <Tree Name="ChoosesAgain" Blackboard="Board">
    <Choose Reactive="true"><Action Type="Flee" When="n == 1"/><Action Type="Work" When="n == 0"/></Choose>
  </Tree>
</Wits>
