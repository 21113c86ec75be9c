<?xml version="1.0" encoding="UTF-8"?>
<!-- What a Resumable suspends, what it aborts, and how each goes on or ends. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <ActionType Name="Knead"/>
  <Blackboard Name="Board"><Variable Name="alarm" Type="Bool"/></Blackboard>
  <Tree Name="Baker" Blackboard="Board">
    <Resumable While="!alarm">
      <OnExit><Log Message="the Resumable has ended"/></OnExit>
      <Semaphore>
        <Parallel>
          <OnExit><Log Message="the work has ended"/></OnExit>
          <Action Type="Knead"/>
          <Resumable><Run Behavior="Oven"/></Resumable>
        </Parallel>
      </Semaphore>
    </Resumable>
  </Tree>
  <Machine Name="Oven">
    <State Name="Heat">
      <OnExit><Log Message="hot after {timeInState}"/></OnExit>
      <Transition After="3s" To="Bake"/>
    </State>
    <State Name="Bake">
      <Do><Service Interval="2s"><Every><Log Message="a look"/></Every><Wait Duration="8s..9s"/></Service></Do>
    </State>
  </Machine>
  <Tree Name="Idler"><Timeout Duration="2s"><Resumable><Run Behavior="Pastimes"/></Resumable></Timeout></Tree>
  <Utility Name="Pastimes" Interval="3s">
    <Option Name="Plan">
      <Consideration Type="History" Measure="Running" Min="10" Max="0"/>
      <Do><Run Behavior="Errands"/></Do>
    </Option>
  </Utility>
  <Htn Name="Errands">
    <Method Name="Shop"><Branch><Log Message="off we go"/><Wait Duration="4s"/><Log Message="back"/></Branch></Method>
  </Htn>
</Wits>
