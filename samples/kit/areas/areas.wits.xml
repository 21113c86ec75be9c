<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Project Name="Areas"/>

  <Scenario Name="Keep" Level="areas.map">
    <Comment Author="Design">Each tint is an area, and the dots are the corridor that the planner chose. The other traveller takes the shortest way.</Comment>
    <Entity Name="by areas" Side="Blue" X="3" Y="3" Behavior="Traveller"/>
    <Entity Name="by cells" Side="Yellow" X="8" Y="9" Behavior="Traveller" Planner="Grid"/>
    <Marker Name="tour" X="44" Y="28"/>
    <Marker Name="tour" X="3" Y="3"/>
  </Scenario>

  <Tree Name="Traveller">
    <Comment Author="Design">Goes to and fro across the level.</Comment>
    <Parameter Name="Planner" Type="PathPlanner" Default="Areas"/>
    <Variable Name="stop" Type="Target"/>
    <Sequence Id="leg" Name="One leg">
      <Action Id="next" Name="Next stop" Type="NextMarker" Route="tour" Into="stop"/>
      <Retry Id="keep-on" Name="Until there is a way">
        <Action Id="walk" Name="Walk there" Type="MoveTo" To="{stop}" Speed="5" Planner="{Planner}"/>
      </Retry>
      <Log Id="arrived" Name="Report" Message="Arrived."/>
    </Sequence>
  </Tree>
</Wits>
