<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Tree Name="Guard" Blackboard="Soldier">
    <Comment Author="Design">Start here. Press Play and click a guard: the branch it is running lights up.</Comment>
    <Parameter Name="Route" Type="String" Default="yard" Help="The markers that it patrols."/>
    <Sensors>
      <Run Id="senses" Name="Watch and listen" Behavior="Senses"/>
    </Sensors>
    <Selector Id="priorities" Name="Priorities" Reactive="true">
      <Comment Author="Design">Checked from the left on every tick, so survival outranks everything else.</Comment>
      <Sequence Id="retreat" Name="Retreat" When="health &lt; 45">
        <Comment Author="Design">When, not While: a guard who has begun to retreat stays until fully healed.</Comment>
        <Run Id="fall-back" Name="Fall back" Behavior="FallBack" Refuge="infirmary"/>
        <Action Id="heal" Name="Patch up" Type="Heal" Rate="25">
          <OnExit>
            <Action Id="leave" Name="Open up" Type="UnlockDoor" Door="infirmary door"/>
          </OnExit>
        </Action>
      </Sequence>
      <Sequence Id="engage" Name="Engage" While="enemy != null">
        <Run Id="challenge" Name="Challenge" Behavior="Say" Line="Halt! Intruder in sight!"/>
        <Run Id="fight" Name="Fight" Behavior="Combat" Enemy="{enemy}" Range="7"/>
      </Sequence>
      <Run Id="suspect" Name="Suspect" While="suspicion > 0" Behavior="Peer" Place="{lead}"/>
      <Timeout Id="investigate" Name="Investigate" When="lead != null" Duration="10s">
        <Comment Author="QA">Guards also run towards each other's gunfire. Is that meant?</Comment>
        <Comment Author="Design">Yes: that is how help arrives.</Comment>
        <Run Id="search" Name="Search" Behavior="Search" Place="lead"/>
      </Timeout>
      <Resumable Id="watch" Name="Keep watch">
        <Run Id="patrol" Name="Patrol" Behavior="Patrol" Route="{Route}"/>
      </Resumable>
    </Selector>
  </Tree>

  <Tree Name="Patrol">
    <Comment Author="Design">One leg of a route. Markers that share a name make a route, in written order.</Comment>
    <Parameter Name="Route" Type="String" Default="yard" Help="The markers to walk between."/>
    <Variable Name="post" Type="Target"/>
    <Sequence Id="leg" Name="Walk one leg">
      <Action Id="next" Name="Next post" Type="NextMarker" Route="{Route}" Into="post"/>
      <Action Id="walk" Name="Walk there" Type="MoveTo" To="{post}" Speed="2"/>
      <Action Id="look" Name="Look around" Type="LookAround" Duration="1.5s..2.5s"/>
    </Sequence>
  </Tree>

  <Tree Name="Peer">
    <Comment Author="Design">Stands and stares, until the guard is sure or the figure is gone.</Comment>
    <Parameter Name="Place" Type="Target" Help="Where something moved."/>
    <Sequence Id="peer" Name="Peer">
      <AlwaysSucceed Id="anyway" Name="Asked or not">
        <Cooldown Id="not-again" Name="One asks for all" Duration="12s" Key="ask" Scope="Team">
          <Log Id="ask" Name="Ask" Message="Who's there?"/>
        </Cooldown>
      </AlwaysSucceed>
      <Repeat Id="stare" Name="Stare">
        <Action Id="turn" Name="Turn to it" Type="LookAt" At="{Place}"/>
      </Repeat>
    </Sequence>
  </Tree>

  <Tree Name="Search">
    <Comment Author="Design">Place follows the latest lead, so this is also the chase after an enemy who is out of sight.</Comment>
    <Parameter Name="Place" Type="Target" Direction="InOut" Help="Where something was heard or last seen. The search clears it."/>
    <Retry Id="keep-on" Name="Keep at it">
      <Sequence Id="check" Name="Check the place">
        <Run Id="mutter" Name="Speak up" Behavior="Say" Line="I'll take a look over there."/>
        <Action Id="hurry" Name="Hurry there" Type="MoveTo" To="{Place}" Speed="3.5" Within="1.5"/>
        <Action Id="look" Name="Look around" Type="LookAround" While="distance(self, Place) &lt; 3" Angle="110"/>
      </Sequence>
      <OnExit>
        <Set Id="forget" Name="Drop the lead" Variable="Place" Value="null"/>
      </OnExit>
    </Retry>
  </Tree>

  <Tree Name="FallBack" Blackboard="Soldier">
    <Comment Author="Design">Faster than a chase, and out of sight where it can be, so that a hurt guard gets away.</Comment>
    <Parameter Name="Refuge" Type="MarkerName" Default="infirmary" Help="The marker to run to."/>
    <Parameter Name="Door" Type="DoorName" Default="infirmary door" Help="The door of that refuge."/>
    <Variable Name="place" Type="Target"/>
    <Sequence Id="withdraw" Name="Withdraw">
      <Run Id="cry" Name="Cry out" Behavior="Say" Line="I'm hit! Falling back."/>
      <Action Id="find" Name="Find the refuge" Type="FindMarker" Marker="{Refuge}" Into="place"/>
      <Action Id="unlock" Name="Have it opened" Type="UnlockDoor" Door="{Door}"/>
      <Action Id="run" Name="Run there" Type="MoveTo" To="{place}" Speed="4.5" Within="0.8" HideFrom="{lead}"/>
      <AlwaysSucceed Id="anyway" Name="Unless someone is in the way">
        <Action Id="lock" Name="Lock the door" Type="LockDoor" Door="{Door}"/>
      </AlwaysSucceed>
    </Sequence>
  </Tree>
</Wits>
