<?xml version="1.0" encoding="UTF-8"?>
<!-- Arguments at spawn, lists that the game writes, and properties that are vectors and targets. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <PropertyType Name="velocity" Type="Vector"/>
  <PropertyType Name="leader" Type="Target"/>
  <ActionType Name="Survey" Instant="true"><Parameter Name="Into" Type="Target[]" Direction="Out"/></ActionType>
  <Blackboard Name="Board">
    <Variable Name="reach" Type="Float"/>
    <Variable Name="found" Type="Target[]"/>
  </Blackboard>
  <Tree Name="Follows" Blackboard="Board">
    <Parameter Name="pace" Type="Float" Default="1"/>
    <Parameter Name="laps" Type="Int" Default="1"/>
    <Parameter Name="post" Type="Target"/>
    <Sequence>
      <Action Type="Survey" Into="{found}"/>
      <Log Message="{pace} {laps} {post} {reach} {self.velocity * 2} {self.leader} {self.leader?.leader}"/>
    </Sequence>
  </Tree>
  <Archetype Name="Runner" Behavior="Follows" pace="3" laps="5"><Set Variable="reach" Value="pace * 10"/></Archetype>
</Wits>
