<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Project Name="Aiming"/>

  <Scenario Name="Range" Level="aiming.map">
    <Comment Author="Design">The marksman leads the runner and hits; the novice does not. The grenadier lobs over a wall, and the acrobat dodges.</Comment>
    <Entity Name="runner" Side="Red" X="2" Y="3" Behavior="Runner" health="1000" respawnTime="1"/>
    <Entity Name="marksman" Side="Blue" X="13" Y="11" Behavior="Marksman" Prey="{entity('runner')}"/>
    <Entity Name="novice" Side="Blue" X="18" Y="11" Behavior="Marksman" Prey="{entity('runner')}" Leads="false"/>
    <Entity Name="grenadier" Side="Blue" X="24" Y="16" Behavior="Grenadier"/>
    <Entity Name="acrobat" Side="Green" X="3" Y="17" Behavior="Acrobat"/>
    <Entity Name="heckler" Side="Blue" X="14" Y="18" Behavior="Marksman" Prey="{entity('acrobat')}"/>
    <Marker Name="lane" X="27" Y="3"/>
    <Marker Name="lane" X="2" Y="3"/>
  </Scenario>

  <Tree Name="Runner">
    <Comment Author="Design">A target that keeps its course.</Comment>
    <Variable Name="end" Type="Target"/>
    <Sequence Id="length" Name="One length">
      <Action Id="turn" Name="Turn round" Type="NextMarker" Route="lane" Into="end"/>
      <Action Id="run" Name="Run" Type="MoveTo" To="{end}" Speed="2.5"/>
      <Action Id="heal" Name="Patch up" Type="Heal" Rate="100000"/>
    </Sequence>
  </Tree>

  <Tree Name="Marksman">
    <Comment Author="Design">The shot takes time, so it must go where the prey will be.</Comment>
    <Parameter Name="Prey" Type="Target"/>
    <Parameter Name="Leads" Type="Bool" Default="true"/>
    <Selector Id="shot" Name="One shot">
      <Action Id="lead" Name="Shoot ahead" When="Leads" Type="Shoot" At="{Prey}" ShotSpeed="14" Accuracy="1" Range="25" Noise="0">
        <Target Type="Lead" For="Toward" Who="{Prey}" ShotSpeed="14"/>
      </Action>
      <Action Id="straight" Name="Shoot straight" Type="Shoot" At="{Prey}" ShotSpeed="14" Accuracy="1" Range="25" Noise="0"/>
    </Selector>
  </Tree>

  <Tree Name="Grenadier">
    <Comment Author="Design">Lob fails while the runner is out of range.</Comment>
    <Variable Name="landing" Type="Target"/>
    <Variable Name="flight" Type="Float"/>
    <Sequence Id="throw" Name="One throw">
      <Action Id="lob" Name="Judge it" Type="Lob" At="{entity('runner')}" Speed="14" High="true" Into="landing" FlightTime="flight"/>
      <Action Id="face" Name="Face it" Type="LookAt" At="{landing}"/>
      <Action Id="let-go" Name="Let go" Type="Throw" At="{landing}" FlightTime="{flight}"/>
      <Wait Id="reload" Name="Fetch another" Duration="2s"/>
    </Sequence>
  </Tree>

  <Tree Name="Acrobat">
    <Comment Author="Design">The sandbox warns whoever a slow shot is meant for.</Comment>
    <Variable Name="threat" Type="Target"/>
    <Sequence Id="duck" Name="Duck">
      <WaitFor Id="warning" Name="Hear it coming" Event="incoming"/>
      <Set Id="note" Name="Note where from" Variable="threat" Value="event.position"/>
      <Action Id="dodge" Name="Dodge" Type="Dodge" From="{threat}"/>
    </Sequence>
  </Tree>
</Wits>
