<?xml version="1.0" encoding="UTF-8"?>
<!-- All, Any and Not, with missing subjects and faults; and First, in a Pick, an action and an option. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <ActionType Name="Go"><Parameter Name="To" Type="Target"/></ActionType>
  <Blackboard Name="Board"><Variable Name="nobody" Type="Target"/><Variable Name="zero" Type="Float"/></Blackboard>
  <Consideration Name="Far" Blackboard="Board" Type="Distance" Max="10"><Target Type="Variable" VariableName="nobody"/></Consideration>
  <Utility Name="Scores" Blackboard="Board">
    <Option Name="Nested">
      <Consideration Type="All" As="Addend" Scale="2">
        <Consideration Type="Any"><Consideration Type="Value" Of="0.25"/><Consideration Type="Value" Of="0.5"/></Consideration>
        <Consideration Type="Not"><Consideration Type="Value" Of="0.125"/><Consideration Type="History" Measure="Count"/></Consideration>
        <Curve Type="Polynomial" K="2"/>
      </Consideration>
      <Do><Action Type="Go"/></Do>
    </Option>
    <Option Name="NotMissing">
      <Consideration Type="Not"><Consideration Type="Reference" ConsiderationName="Far"/><Curve B="0.5"/></Consideration>
      <Do><Action Type="Go"/></Do>
    </Option>
    <Option Name="AllMissing">
      <Consideration Type="Not">
        <Consideration Type="All"><Consideration Type="Value" Of="0"/><Consideration Type="Reference" ConsiderationName="Far"/></Consideration>
      </Consideration>
      <Do><Action Type="Go"/></Do>
    </Option>
    <Option Name="AnyMissing">
      <Consideration Type="Any"><Consideration Type="Reference" ConsiderationName="Far"/><Consideration Type="Random"/></Consideration>
      <Do><Action Type="Go"/></Do>
    </Option>
    <Option Name="Fault">
      <Consideration Type="Not" As="Addend">
        <Consideration Type="Any"><Consideration Type="Value" Of="1 / zero"/><Consideration Type="Value" Of="1"/></Consideration>
      </Consideration>
      <Do><Action Type="Go"/></Do>
    </Option>
  </Utility>
  <Target Name="FoeOrRing" Type="First">
    <Target Type="EntityPicker"><Filters><Filter Type="Side" Relation="Enemy"/></Filters></Target>
    <Target Type="PositionPicker" Count="2" Radius="2"/>
  </Target>
  <Tree Name="Picks" Blackboard="Board">
    <Variable Name="found" Type="Target"/>
    <Sequence>
      <Pick Into="found">
        <Target Type="First">
          <Target Type="Variable" VariableName="nobody"/>
          <Target Type="Self"><Offsets X="1"/></Target>
          <Target Type="Camera"/>
          <Offsets Y="2"/>
        </Target>
      </Pick>
      <Action Type="Go"><Target Type="Reference" TargetName="FoeOrRing"/></Action>
    </Sequence>
  </Tree>
  <Utility Name="Roams" Momentum="2">
    <Option Name="Go">
      <Target Type="Reference" TargetName="FoeOrRing"/>
      <Do><Action Type="Go" To="{candidate}"/></Do>
    </Option>
  </Utility>
</Wits>
