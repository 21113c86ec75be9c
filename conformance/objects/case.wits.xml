<?xml version="1.0" encoding="UTF-8"?>
<!-- The game's own objects in variables, lists, events, facts and saves. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <ObjectType Name="Item"/>
  <PropertyType Name="worn" Type="Item"/>
  <EventType Name="gift"><Parameter Name="item" Type="Item"/></EventType>
  <FactType Name="seen"><Parameter Name="item" Type="Item"/></FactType>
  <ActionType Name="Take" Instant="true"><Parameter Name="Into" Type="Item" Direction="Out"/></ActionType>
  <ActionType Name="Use"><Parameter Name="With" Type="Item"/></ActionType>
  <Blackboard Name="Board">
    <Variable Name="held" Type="Item"/>
    <Variable Name="bag" Type="Item[]"/>
  </Blackboard>
  <Tree Name="Carries" Blackboard="Board">
    <Sequence>
      <Log Message="{held} {held == null} {self.worn} {entity('nobody')?.worn} {Item('nothing') == null} {bag}"/>
      <Action Type="Take" Into="{held}"/>
      <Set Variable="held" Value="held == Item('axe') ? held : null"/>
      <Set Variable="bag" Value="bag + held + self.worn - Item('rope')"/>
      <AddFact Fact="seen" item="{held}"/>
      <WaitFor Event="gift"/>
      <Log Message="{event.item} {bag.contains(event.item)} {bag[0] != held}"/>
      <Action Type="Use" With="{event.item}"/>
      <Set Variable="held" Value="null"/>
    </Sequence>
  </Tree>
</Wits>
