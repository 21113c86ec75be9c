<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Project Name="Paths"/>

  <Scenario Name="Crossing" Level="paths.tmx">
    <Comment Author="Design">The lava, the gate, the one-way ledge, the portal and the markers all come from the Tiled map.</Comment>
    <Entity Name="courier" Side="Blue" X="2" Y="9" Behavior="Courier"/>
    <Entity Name="smuggler" Side="Green" X="17" Y="2" Behavior="Smuggler"/>
    <Entity Name="keeper" Side="Red" X="19" Y="9" Facing="180" Behavior="Keeper" sightRange="6" sightAngle="360"/>
  </Scenario>

  <Tree Name="Courier">
    <Comment Author="Design">It goes round the lava. While the gate is locked it takes the portal out, and the ledge home.</Comment>
    <Sequence Id="trip" Name="One trip">
      <Retry Id="out" Name="Until there is a way">
        <Action Id="to-market" Name="To either market" Type="MoveToMarker" Marker="market" Speed="4"/>
      </Retry>
      <Log Id="delivered" Name="Report" Message="Delivered."/>
      <Retry Id="back" Name="Until there is a way back">
        <Action Id="to-depot" Name="Home" Type="MoveToMarker" Marker="depot" Speed="4"/>
      </Retry>
    </Sequence>
  </Tree>

  <Tree Name="Smuggler">
    <Comment Author="Design">The straight way is under the keeper's nose, so it takes the long one.</Comment>
    <Variable Name="stop" Type="Target"/>
    <Sequence Id="leg" Name="One leg">
      <Action Id="next" Name="Next stop" Type="NextMarker" Route="round" Into="stop"/>
      <Action Id="sneak" Name="Keep out of sight" Type="MoveTo" To="{stop}" HideFrom="{entity('keeper')}" Exposure="10"/>
    </Sequence>
  </Tree>

  <Tree Name="Keeper">
    <Comment Author="Design">Changes the level under the others' feet.</Comment>
    <Sensors>
      <Action Id="see" Name="Eyes" Type="See"/>
    </Sensors>
    <Sequence Id="shift" Name="One shift">
      <Wait Id="open" Name="Open for a while" Duration="14s"/>
      <Retry Id="clear" Name="Until the gate is clear">
        <Action Id="lock" Name="Lock the gate" Type="LockDoor" Door="gate"/>
      </Retry>
      <Action Id="portal-on" Name="Open the portal" Type="SetLink" Link="portal"/>
      <Log Id="say" Name="Say so" Message="The gate is locked. Use the portal."/>
      <Wait Id="shut" Name="Shut for a while" Duration="14s"/>
      <Action Id="unlock" Name="Unlock the gate" Type="UnlockDoor" Door="gate"/>
      <Action Id="portal-off" Name="Close the portal" Type="SetLink" Link="portal" Open="false"/>
    </Sequence>
  </Tree>
</Wits>
