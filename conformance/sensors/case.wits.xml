<?xml version="1.0" encoding="UTF-8"?>
<!-- The sensors of a root, a call and a state, their events, and work that repeats. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <ActionType Name="Look"/>
  <ActionType Name="Walk"/>
  <EventType Name="hit"><Parameter Name="damage" Type="Int"/></EventType>
  <Tree Name="Watch">
    <Variable Name="hurt" Type="Int"/>
    <Sensors>
      <Action Type="Look"/>
      <Sequence><WaitFor Event="hit"/><Set Variable="hurt" Value="hurt + event.damage"/></Sequence>
      <AlwaysFail/>
    </Sensors>
    <Log Message="{hurt} [{eventName}]"/>
  </Tree>
  <Tree Name="Calls">
    <Selector Reactive="true"><Run Behavior="Flinch"/><Action Type="Walk"/></Selector>
  </Tree>
  <Tree Name="Flinch">
    <Sensors><Action Type="Look"/></Sensors>
    <AlwaysFail/>
  </Tree>
  <Tree Name="Rounds"><Run Behavior="Short"/></Tree>
  <Tree Name="Short">
    <Sensors><Sequence><WaitFor Event="hit"/><Log Message="felt {event.damage}"/></Sequence></Sensors>
    <WaitFor Event="hit"/>
  </Tree>
  <Machine Name="Shift">
    <Variable Name="ore" Type="Int"/>
    <Sensors><Action Type="Look"/></Sensors>
    <State Name="Dig">
      <Do Repeat="true"><Set Variable="ore" Value="ore + 1"/></Do>
      <Transition When="ore >= 2" To="Guard"/>
    </State>
    <State Name="Guard">
      <Sensors>
        <Log Message="{deltaTime}"/>
        <Sequence><WaitFor Event="hit"/><Set Variable="ore" Value="ore - event.damage"/></Sequence>
      </Sensors>
      <Do Repeat="false"><Log Message="once"/></Do>
      <Transition When="ore &lt;= 0" To="Count"/>
    </State>
    <State Name="Count">
      <Do Repeat="true"><Sequence><WaitFor Event="hit"/><Condition That="event.damage &lt; 5"/></Sequence></Do>
      <Transition On="Failure" To="End"/>
    </State>
    <Final Name="End"/>
  </Machine>
</Wits>
