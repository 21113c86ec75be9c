<?xml version="1.0" encoding="UTF-8"?>
<!-- The decorators, guards and OnExit. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <ActionType Name="Work"/>
  <Blackboard Name="Board">
    <Variable Name="flag" Type="Bool"/>
    <Variable Name="n" Type="Int"/>
  </Blackboard>
  <Tree Name="Results">
    <Sequence>
      <Invert><AlwaysFail><Wait Duration="0.1s"/></AlwaysFail></Invert>
      <AlwaysSucceed><Invert><AlwaysSucceed/></Invert></AlwaysSucceed>
      <Breakpoint When="false"/>
      <Trap That="1 == 1"/>
    </Sequence>
  </Tree>
  <Tree Name="Repeats">
    <Sequence><Repeat Count="0"><Log Message="never"/></Repeat><Repeat Count="2"><Log Message="round"/></Repeat></Sequence>
  </Tree>
  <Tree Name="Retries"><Retry Attempts="2"><AlwaysFail/></Retry></Tree>
  <Tree Name="TimesOut"><Timeout Duration="0.2s"><Action Type="Work"/></Timeout></Tree>
  <Tree Name="Serves">
    <Service Interval="0.2s"><Every><Log Message="at {time}"/></Every><Wait Duration="9s"/></Service>
  </Tree>
  <Tree Name="Rotates"><Rotate><Log Message="a"/><Log Message="b"/></Rotate></Tree>
  <Tree Name="Guarded" Blackboard="Board">
    <Sequence When="n == 0" While="!flag">
      <Action Type="Work"><OnExit><Log Message="inner"/></OnExit></Action>
      <OnExit><AlwaysFail/><Log Message="outer"/></OnExit>
    </Sequence>
  </Tree>
</Wits>
