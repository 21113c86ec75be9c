<?xml version="1.0" encoding="UTF-8"?>
<!-- ForEach over lists and pickers, and its limit. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <Tree Name="Lists">
    <Variable Name="coins" Type="Int[]" Default="1, 2, 3"/>
    <Variable Name="coin" Type="Float"/>
    <Variable Name="word" Type="String"/>
    <Sequence>
      <ForEach In="{[]}" Into="word"><AlwaysFail/></ForEach>
      <ForEach In="{coins}" Into="coin">
        <Sequence>
          <Set Variable="coins" Value="[]"/>
          <ForEach In="heads, tails" Into="word"><Condition That="coin &lt; 2"/></ForEach>
        </Sequence>
      </ForEach>
    </Sequence>
  </Tree>
  <Tree Name="Rounds">
    <Variable Name="foe" Type="Target"/>
    <ForEach Into="foe">
      <Target Type="EntityPicker">
        <Filters><Filter Type="Side" Side="Blue"/></Filters>
        <Picker><Consideration Type="Distance" Min="10" Max="0"/></Picker>
      </Target>
      <Wait Duration="1s"/>
    </ForEach>
  </Tree>
  <Tree Name="TooMany">
    <Variable Name="spot" Type="Target"/>
    <Variable Name="count" Type="Int"/>
    <ForEach Into="spot">
      <OnExit><Log Message="{count}"/></OnExit>
      <Target Type="PositionPicker" Count="400"/>
      <ForEach Into="spot"><Target Type="PositionPicker" Count="400"/><Set Variable="count" Value="count + 1"/></ForEach>
    </ForEach>
  </Tree>
</Wits>
