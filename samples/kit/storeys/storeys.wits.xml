<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Project Name="Storeys" Up="Y"/>

  <Scenario Name="Hall" Level="storeys.obj">
    <Comment Author="Design">The scout takes the stairs, jumps across to the balcony, drops off it and jumps up on the dais. The warden below sees it only when no floor is between them.</Comment>
    <Navmesh JumpDown="3.5" JumpUp="1.2" JumpAcross="2"/>
    <Entity Name="scout" Side="Blue" X="5" Y="0" Z="6" Facing="180" Behavior="Scout"/>
    <Entity Name="warden" Side="Red" X="-6" Y="0" Z="-5" Behavior="Warden"/>
    <Marker Name="tour" X="-10" Y="3" Z="0"/>
    <Marker Name="tour" X="3" Y="3" Z="-6"/>
    <Marker Name="tour" X="9" Y="1" Z="3"/>
    <Marker Name="beat" X="-9" Y="0" Z="5"/>
    <Marker Name="beat" X="3" Y="0" Z="0"/>
    <Marker Name="beat" X="-9" Y="0" Z="-5"/>
  </Scenario>

  <Tree Name="Scout">
    <Comment Author="Design">Goes round the tour. Its paths take whatever stairs and jumps are quickest.</Comment>
    <Variable Name="stop" Type="Target"/>
    <Sequence Id="leg" Name="One leg">
      <Action Id="next" Name="Next stop" Type="NextMarker" Route="tour" Into="stop"/>
      <Action Id="walk" Name="Walk there" Type="MoveTo" To="{stop}" Speed="3.5"/>
      <Log Id="arrived" Name="Report" Message="Reached a height of {stop.position.y}."/>
      <Wait Id="rest" Name="Rest" Duration="1s"/>
    </Sequence>
  </Tree>

  <Tree Name="Warden">
    <Comment Author="Design">Walks its beat on the ground floor, and calls out when it sees the scout.</Comment>
    <Variable Name="stop" Type="Target"/>
    <Sensors>
      <Sequence Id="spot" Name="Spot the scout">
        <Condition Id="see" Name="Sees it" Type="CanSee" What="{entity('scout')}"/>
        <Log Id="call" Name="Call out" Message="Who goes there?"/>
        <Wait Id="quiet" Name="Keep quiet" Duration="5s"/>
      </Sequence>
    </Sensors>
    <Sequence Id="leg" Name="One leg">
      <Action Id="next" Name="Next stop" Type="NextMarker" Route="beat" Into="stop"/>
      <Action Id="walk" Name="Walk there" Type="MoveTo" To="{stop}" Speed="2"/>
    </Sequence>
  </Tree>
</Wits>
