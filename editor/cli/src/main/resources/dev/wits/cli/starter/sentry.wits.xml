<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Blackboard Name="Soldier">
    <Variable Name="laps" Type="Int"/>
  </Blackboard>

  <Tree Name="Sentry" Blackboard="Soldier">
    <Comment>Walks to the far corner and back, and rests after every second lap.</Comment>
    <Selector Id="day" Name="Day">
      <Sequence Id="rest" Name="Rest" When="laps >= 2">
        <Log Id="sigh" Message="Time for a rest."/>
        <Wait Id="sit" Duration="2s..4s"/>
        <Set Id="fresh" Variable="laps" Value="0"/>
      </Sequence>
      <Sequence Id="lap" Name="Walk a lap">
        <Action Id="out" Type="MoveTo" To="13, 7" Speed="4"/>
        <Action Id="back" Type="MoveTo" To="2, 2" Speed="4"/>
        <Set Id="count" Variable="laps" Value="laps + 1"/>
      </Sequence>
    </Selector>
  </Tree>

  <Test Name="rests after two laps" Behavior="Sentry">
    <Mock Type="MoveTo" Returns="Success"/>
    <Tick Count="2"/>
    <Expect That="laps == 2" Status="Success"/>
    <Advance Duration="1s"/>
    <Expect That="laps == 2" Status="Running"/>
  </Test>
</Wits>
