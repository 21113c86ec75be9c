<?xml version="1.0" encoding="UTF-8"?>
<!-- Each target, offsets and pickers. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <TargetType Name="Home"/>
  <ActionType Name="Go"><Parameter Name="To" Type="Target"/><Parameter Name="Watch" Type="Target"/></ActionType>
  <Blackboard Name="Board"><Variable Name="reach" Type="Float" Default="2"/></Blackboard>
  <Target Name="Ahead" Blackboard="Board" Type="Self"><Offsets X="{reach}" Y="1" Relative="true"/></Target>
  <Tree Name="Main">
    <Variable Name="found" Type="Target"/>
    <Sequence>
      <Pick Name="Self" Into="found"><Target Type="Self"/></Pick>
      <Pick Name="Camera" Into="found"><Target Type="Camera"/></Pick>
      <Pick Name="Variable" Into="found"><Target Type="Variable" VariableName="found"><Offsets X="1" Z="2"/></Target></Pick>
      <Pick Name="Home" Into="found"><Target Type="Home"/></Pick>
      <Pick Name="Reference" Into="found"><Target Type="Reference" TargetName="Ahead"><Offsets Z="1"/></Target></Pick>
      <Pick Name="Ring" Into="found"><Target Type="PositionPicker" Count="3" Radius="2"/></Pick>
      <Pick Name="Grid" Into="found"><Target Type="PositionPicker" Points="Grid" Radius="2" Spacing="2"><Target Type="Camera"/></Target></Pick>
      <Pick Name="Markers" Into="found">
        <Target Type="PositionPicker" Points="Markers" Marker="cover">
          <Picker Compensate="true"><Consideration Type="Distance" Max="10"/><Consideration Type="Value" Of="0.5"/></Picker>
        </Target>
      </Pick>
      <Pick Name="Drawn" Into="found">
        <Target Type="PositionPicker" Points="Markers">
          <Picker Type="WeightBasedRandom" Cutoff="0.5"><Consideration Type="Distance" Max="10"/></Picker>
        </Target>
      </Pick>
      <Pick Name="Nobody" Into="found"><Target Type="NamedEntity" EntityName="{'no' + 'body'}"/></Pick>
    </Sequence>
  </Tree>
  <Tree Name="PicksOnce">
    <Action Type="Go">
      <Target Type="PositionPicker" Count="1" Radius="1"/>
      <Target Type="Self" For="Watch"><Offsets X="1"/></Target>
    </Action>
  </Tree>
</Wits>
