<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Project Name="Navmesh"/>

  <Scenario Name="Keep" Level="navmesh.map">
    <Comment Author="Design">The builder cuts the mesh with a crate, joins it with a ladder, and unloads a tile. The traveller copes.</Comment>
    <Entity Name="traveller" Side="Blue" X="3" Y="3" Behavior="Traveller"/>
    <Entity Name="builder" Side="Yellow" X="20" Y="20" Behavior="Builder"/>
    <Marker Name="tour" X="32" Y="24"/>
    <Marker Name="tour" X="3" Y="3"/>
  </Scenario>

  <Tree Name="Traveller">
    <Comment Author="Design">Goes to and fro across the level.</Comment>
    <Parameter Name="Planner" Type="PathPlanner" Default="Navmesh"/>
    <Variable Name="stop" Type="Target"/>
    <Sequence Id="leg" Name="One leg">
      <Action Id="next" Name="Next stop" Type="NextMarker" Route="tour" Into="stop"/>
      <Retry Id="keep-on" Name="Until there is a way">
        <Action Id="walk" Name="Walk there" Type="MoveTo" To="{stop}" Speed="5" Planner="{Planner}"/>
      </Retry>
      <Log Id="arrived" Name="Report" Message="Arrived."/>
    </Sequence>
  </Tree>

  <Tree Name="Builder">
    <Comment Author="Design">One change every eight seconds, and then all undone.</Comment>
    <Sequence Id="works" Name="Roadworks">
      <Wait Id="first" Name="Pause" Duration="8s"/>
      <Retry Id="clear" Name="Until the gap is clear">
        <Action Id="crate" Name="Block the gap" Type="PlaceObstacle" Obstacle="crate" At="24, 20.5" Radius="1.6"/>
      </Retry>
      <Action Id="ladder" Name="Put up a ladder" Type="AddLink" Link="ladder" From="22, 28" To="26, 28" TwoWay="true"/>
      <Wait Id="second" Name="Pause again" Duration="8s"/>
      <Action Id="unload" Name="Unload a tile" Type="SetTiles" At="24, 8" Loaded="false"/>
      <Wait Id="third" Name="And again" Duration="8s"/>
      <Action Id="load" Name="Load it" Type="SetTiles" At="24, 8"/>
      <Action Id="uncrate" Name="Clear the gap" Type="RemoveObstacle" Obstacle="crate"/>
      <Action Id="unladder" Name="Take the ladder down" Type="SetLink" Link="ladder" Open="false"/>
      <Sequence Id="check" Name="Check the gap">
        <Condition Id="ray" Name="Cast a ray" Type="CanWalkStraight" To="27, 21"/>
        <Log Id="say" Name="Say so" Message="The gap is clear."/>
      </Sequence>
    </Sequence>
  </Tree>
</Wits>
