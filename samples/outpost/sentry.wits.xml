<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Machine Name="Sentry" Blackboard="Soldier">
    <Comment Author="Design">A guard's job as a state machine. The states say when; the trees that they run say how.</Comment>
    <Parameter Name="Route" Type="String" Default="yard" Help="The markers that it patrols."/>
    <Parameter Name="Range" Type="Float" Default="6" Unit="m" Help="How near it gets before shooting."/>
    <Parameter Name="Pause" Type="Duration" Default="2s" Help="How long it rests at each post."/>
    <Parameter Name="Temper" Type="Temper" Default="Curious" Help="What it does about a noise."/>
    <Variable Name="threat" Type="Target"/>
    <Sensors>
      <Run Id="senses" Name="Watch and listen" Behavior="Senses"/>
    </Sensors>
    <State Id="calm" Name="Calm">
      <History Id="resume" Name="Resume" To="Walk"/>
      <State Id="walk" Name="Walk">
        <Do>
          <Run Id="patrol" Name="Patrol" Behavior="Patrol" Route="{Route}"/>
        </Do>
        <Transition On="Success" To="Rest"/>
        <Transition On="Failure" To="Rest"/>
      </State>
      <State Id="rest" Name="Rest">
        <Do Repeat="true">
          <Action Id="turn" Name="Turn to it" Type="LookAt" At="{lead}"/>
        </Do>
        <Transition After="{Pause}" To="Walk"/>
      </State>
      <Transition When="enemy != null" To="Fight"/>
      <Transition Event="hit" To="Search">
        <Set Id="shooter" Name="Note the shooter" Variable="lead" Value="event.position"/>
      </Transition>
      <Transition Event="noise" When="Temper == 'Curious'" To="Search"/>
    </State>
    <State Id="search" Name="Search">
      <Do>
        <Sequence Id="check" Name="Check the place">
          <Action Id="approach" Name="Approach" Type="MoveTo" To="{lead}" Speed="3" Within="{Range / 2}"/>
          <Action Id="look" Name="Look around" Type="LookAround" Angle="110"/>
        </Sequence>
      </Do>
      <Transition When="enemy != null" To="Fight"/>
      <Transition On="Success" To="Resume"/>
      <Transition On="Failure" To="Resume"/>
      <Transition After="8s" To="Resume"/>
    </State>
    <State Id="fight" Name="Fight">
      <OnEnter>
        <Run Id="call" Name="Call it out" Behavior="CallOut" Enemy="{enemy}"/>
      </OnEnter>
      <Do Repeat="true">
        <Sequence Id="round" Name="One move">
          <Pick Id="pick" Name="Pick a threat" Into="threat">
            <Target Type="Reference" TargetName="Threat"/>
          </Pick>
          <Run Id="combat" Name="Fight" While="threat != null" Behavior="Combat" Enemy="{threat}" Range="{Range}"/>
        </Sequence>
      </Do>
      <Transition Event="hit" When="self.health &lt; 50" To="Hide"/>
      <Transition When="enemy == null" To="Search"/>
    </State>
    <State Id="hide" Name="Hide">
      <Comment Author="Design">Nothing interrupts this, so a sentry who is followed into cover is in trouble.</Comment>
      <Do>
        <Run Id="cover" Name="Take cover" Behavior="TakeCover"/>
      </Do>
      <Transition On="Success" To="Resume"/>
      <Transition On="Failure" To="Resume"/>
    </State>
  </Machine>

  <Enum Name="Temper" Values="Curious, Patient">
    <Comment Author="Design">The curious go to look at a noise. The patient hold their posts.</Comment>
  </Enum>

  <Tree Name="TakeCover" Blackboard="Soldier">
    <Comment Author="Design">Picks once and then runs, so that it cannot dither between two places.</Comment>
    <Variable Name="place" Type="Target"/>
    <Sequence Id="duck" Name="Duck out">
      <Pick Id="pick" Name="Pick cover" Into="place">
        <Target Type="Reference" TargetName="Cover"/>
      </Pick>
      <Action Id="run" Name="Run there" Type="MoveTo" To="{place}" Speed="4.5" HideFrom="{lead}"/>
      <Action Id="heal" Name="Patch up" Type="Heal" Rate="15"/>
    </Sequence>
  </Tree>

  <Tree Name="CallOut">
    <Comment Author="Design">The compass would take eight conditions as nodes, so it is a script.</Comment>
    <Parameter Name="Enemy" Type="Target" Help="Whom to point out."/>
    <Variable Name="bearing" Type="String"/>
    <Cooldown Id="not-again" Name="Not too often" Duration="20s" Key="call out" Scope="Team">
      <Sequence Id="call" Name="Call out">
        <Script Id="compass" Name="Read the compass"><![CDATA[
          def points = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east']
          def way = Enemy.position - self.position
          int eighths = (int) Math.round(Math.toDegrees(Math.atan2(way.y, way.x)) / 45)
          bearing = points[(eighths + 8) % 8]
        ]]></Script>
        <Log Id="say" Name="Say it" Message="Contact to the {bearing}!"/>
      </Sequence>
    </Cooldown>
  </Tree>

  <Archetype Name="Grunt" Behavior="Sentry">
    <Comment Author="Design">The plain sentry. The others extend it, so its Hard variant sharpens them all.</Comment>
    <Set Variable="accuracy" Value="0.5"/>
    <Set Variable="damage" Value="10"/>
    <Variant Name="Hard">
      <Set Variable="accuracy" Value="min(1, accuracy + 0.2)"/>
    </Variant>
  </Archetype>

  <Archetype Name="Elite" Extends="Grunt" Range="7" Pause="0.5s">
    <Comment Author="Design">Hardly rests, and hits harder.</Comment>
    <Set Variable="accuracy" Value="0.75"/>
    <Set Variable="damage" Value="16"/>
  </Archetype>

  <Archetype Name="Sniper" Extends="Grunt" Range="14" Pause="5s" Temper="Patient">
    <Comment Author="Design">Holds its post and fires seldom, from far off.</Comment>
    <Set Variable="accuracy" Value="0.8"/>
    <Set Variable="damage" Value="30"/>
    <Set Variable="aimTime" Value="1.5"/>
    <Variant Name="Hard">
      <Set Variable="aimTime" Value="1"/>
    </Variant>
  </Archetype>
</Wits>
