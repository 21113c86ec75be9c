<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Project Name="Melee"/>

  <Scenario Name="Brawl" Level="melee.map">
    <Comment Author="Design">Six fit round the ogre, and the seventh waits. Neighbours never play the same blow at once.</Comment>
    <Entity Name="ogre" Side="Red" X="10" Y="9" Behavior="Ogre"/>
    <Entity Name="squire-1" Side="Blue" X="2" Y="4" Behavior="Squire"/>
    <Entity Name="squire-2" Side="Blue" X="3" Y="5" Behavior="Squire"/>
    <Entity Name="squire-3" Side="Blue" X="2" Y="6" Behavior="Squire"/>
    <Entity Name="squire-4" Side="Blue" X="3" Y="7" Behavior="Squire"/>
    <Entity Name="squire-5" Side="Blue" X="2" Y="8" Behavior="Squire"/>
    <Entity Name="squire-6" Side="Blue" X="3" Y="9" Behavior="Squire"/>
    <Entity Name="squire-7" Side="Blue" X="2" Y="10" Behavior="Squire"/>
  </Scenario>

  <Tree Name="Squire">
    <Comment Author="Design">Surround fails when the ring is full.</Comment>
    <Selector Id="fight" Name="Fight">
      <Sequence Id="attack" Name="Attack">
        <Action Id="close" Name="Take a place" Type="Surround" Whom="{entity('ogre')}"/>
        <Run Id="blow" Name="Strike" Behavior="Blow"/>
      </Sequence>
      <Sequence Id="wait" Name="Wait for room">
        <Action Id="near" Name="Stand by" Type="Surround" Whom="{entity('ogre')}" Gap="2.5"/>
        <Wait Id="idle" Name="Idle" Duration="0.5s"/>
      </Sequence>
    </Selector>
  </Tree>

  <Tree Name="Blow">
    <Comment Author="Design">The first animation that the shared log allows. A game would play it after the Vary.</Comment>
    <Sequence Id="blow" Name="One blow">
      <AlwaysSucceed Id="anyway" Name="If any is free">
        <Selector Id="choose" Name="Choose one" Shuffle="true">
          <Action Id="slash" Name="Slash" Type="Vary" Animation="slash" NearFor="1.5s"/>
          <Action Id="thrust" Name="Thrust" Type="Vary" Animation="thrust" NearFor="1.5s"/>
          <Action Id="kick" Name="Kick" Type="Vary" Animation="kick" NearFor="1.5s"/>
        </Selector>
      </AlwaysSucceed>
      <Wait Id="recover" Name="Recover" Duration="0.4s..0.9s"/>
    </Sequence>
  </Tree>

  <Tree Name="Ogre">
    <Comment Author="Design">Stands for a while, and then breaks out.</Comment>
    <Sequence Id="turn" Name="One turn">
      <Wait Id="stand" Name="Stand" Duration="9s"/>
      <Action Id="barge" Name="Barge out" Type="Wander" Radius="7" Speed="5"/>
    </Sequence>
  </Tree>
</Wits>
