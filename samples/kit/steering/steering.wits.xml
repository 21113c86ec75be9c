<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Project Name="Steering"/>

  <Scenario Name="Meadow" Level="steering.map">
    <Comment Author="Design">Green arrows pull and orange ones avoid. Zoom in to see them.</Comment>
    <Entity Name="racer" Side="Yellow" X="6" Y="3" Behavior="Racer"/>
    <Entity Name="hawk" Side="Red" X="34" Y="22" Behavior="Hawk"/>
    <Entity Name="stroller" Side="Green" X="6" Y="20" Behavior="Stroller"/>
    <Entity Name="bird-1" Side="Blue" X="14" Y="10" Facing="0" Behavior="Bird"/>
    <Entity Name="bird-2" Side="Blue" X="16" Y="10" Facing="70" Behavior="Bird"/>
    <Entity Name="bird-3" Side="Blue" X="18" Y="10" Facing="140" Behavior="Bird"/>
    <Entity Name="bird-4" Side="Blue" X="20" Y="10" Facing="210" Behavior="Bird"/>
    <Entity Name="bird-5" Side="Blue" X="22" Y="10" Facing="280" Behavior="Bird"/>
    <Entity Name="bird-6" Side="Blue" X="24" Y="10" Facing="350" Behavior="Bird"/>
    <Entity Name="bird-7" Side="Blue" X="14" Y="12" Facing="60" Behavior="Bird"/>
    <Entity Name="bird-8" Side="Blue" X="16" Y="12" Facing="130" Behavior="Bird"/>
    <Entity Name="bird-9" Side="Blue" X="18" Y="12" Facing="200" Behavior="Bird"/>
    <Entity Name="bird-10" Side="Blue" X="20" Y="12" Facing="270" Behavior="Bird"/>
    <Entity Name="bird-11" Side="Blue" X="22" Y="12" Facing="340" Behavior="Bird"/>
    <Entity Name="bird-12" Side="Blue" X="24" Y="12" Facing="50" Behavior="Bird"/>
    <Entity Name="bird-13" Side="Blue" X="14" Y="14" Facing="120" Behavior="Bird"/>
    <Entity Name="bird-14" Side="Blue" X="16" Y="14" Facing="190" Behavior="Bird"/>
    <Entity Name="bird-15" Side="Blue" X="18" Y="14" Facing="260" Behavior="Bird"/>
    <Entity Name="bird-16" Side="Blue" X="20" Y="14" Facing="330" Behavior="Bird"/>
    <Entity Name="bird-17" Side="Blue" X="22" Y="14" Facing="40" Behavior="Bird"/>
    <Entity Name="bird-18" Side="Blue" X="24" Y="14" Facing="110" Behavior="Bird"/>
    <Marker Name="perch" X="34" Y="22"/>
    <Marker Name="track" X="3" Y="3"/>
    <Marker Name="track" X="36" Y="3"/>
    <Marker Name="track" X="36" Y="26"/>
    <Marker Name="track" X="26" Y="27"/>
    <Marker Name="track" X="20" Y="22"/>
    <Marker Name="track" X="14" Y="27"/>
    <Marker Name="track" X="3" Y="26"/>
  </Scenario>

  <Tree Name="Bird">
    <Comment Author="Design">Flocking and fleeing are blended, since they share a priority. Walls come first.</Comment>
    <Parallel Id="fly" Name="Fly">
      <Action Id="flock" Name="Keep together" Type="Flock" Speed="3.5"/>
      <Action Id="evade" Name="Mind the hawk" Type="Evade" From="{entity('hawk')}" Distance="4" Weight="3"/>
      <Action Id="walls" Name="Mind the walls" Type="AvoidWalls"/>
    </Parallel>
  </Tree>

  <Tree Name="Hawk">
    <Comment Author="Design">As a sensor, AvoidWalls steers all through the hunt.</Comment>
    <Variable Name="goal" Type="Target"/>
    <Sensors>
      <Action Id="walls" Name="Mind the walls" Type="AvoidWalls"/>
    </Sensors>
    <Sequence Id="hunt" Name="Hunt">
      <Action Id="find" Name="Find the perch" Type="FindMarker" Marker="perch" Into="goal"/>
      <Action Id="land" Name="Land on it" Type="Arrive" To="{goal}" Speed="5"/>
      <Wait Id="rest" Name="Rest" Duration="3s"/>
      <Action Id="climb" Name="Make for the middle" Type="Seek" To="22, 15" Speed="5" Within="3"/>
      <Action Id="swoop" Name="Swoop" Type="Pursue" Speed="5.5">
        <Target Type="EntityPicker">
          <Filters>
            <Filter Type="Side" Side="Blue"/>
          </Filters>
          <Picker Type="WeightBasedRandom"/>
        </Target>
      </Action>
      <Log Id="caught" Name="Cry" Message="Caught one!"/>
    </Sequence>
  </Tree>

  <Tree Name="Racer">
    <Comment Author="Design">Lower its acceleration, and it brakes earlier for the bends.</Comment>
    <Sequence Id="race" Name="Race">
      <Action Id="tyres" Name="Fit good tyres" Type="SetHandling" Acceleration="16"/>
      <Action Id="laps" Name="Drive laps" Type="FollowRoute" Route="track" Loop="true" Racing="true" Speed="12"/>
    </Sequence>
  </Tree>

  <Tree Name="Stroller">
    <Comment Author="Design">By priority: walls, then others, then its own whims.</Comment>
    <Parallel Id="stroll" Name="Stroll">
      <Action Id="walls" Name="Mind the walls" Type="AvoidWalls"/>
      <Action Id="others" Name="Mind the others" Type="AvoidOthers"/>
      <Action Id="roam" Name="Roam" Type="Roam"/>
    </Parallel>
  </Tree>
</Wits>
