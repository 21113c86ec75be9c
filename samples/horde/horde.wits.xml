<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Project Name="Horde"/>

  <Scenario Name="Crossing" Level="horde.map">
    <Comment Author="Design">Follow the director, and plot intensity on the timeline.</Comment>
    <Entity Name="director" Side="Red" X="2" Y="29" Behavior="Director" size="0"/>
    <Entity Name="leader" Side="Blue" X="5" Y="5" Behavior="Survivor" health="400" sightRange="6" sightAngle="360" respawnTime="5"/>
    <Entity Name="survivor-1" Side="Blue" X="3" Y="4" Behavior="Survivor" health="400" sightRange="6" sightAngle="360" respawnTime="5"/>
    <Entity Name="survivor-2" Side="Blue" X="3" Y="6" Behavior="Survivor" health="400" sightRange="6" sightAngle="360" respawnTime="5"/>
    <Entity Name="survivor-3" Side="Blue" X="3" Y="8" Behavior="Survivor" health="400" sightRange="6" sightAngle="360" respawnTime="5"/>
    <Marker Name="start" X="4" Y="5"/>
    <Marker Name="exit" X="46" Y="27"/>
  </Scenario>

  <Blackboard Name="Drama">
    <Variable Name="intensity" Type="Float" Scope="World">
      <Comment Author="Design">How hard pressed the survivors are, from 0 to 1.</Comment>
    </Variable>
    <Variable Name="outward" Type="Bool" Default="true" Scope="World">
      <Comment Author="Design">At the exit they turn back, so that the sample never ends.</Comment>
    </Variable>
  </Blackboard>

  <Tree Name="Survivor" Blackboard="Drama">
    <Comment Author="Design">Fights what it sees, and otherwise presses on. Harm raises the intensity.</Comment>
    <Variable Name="enemy" Type="Target"/>
    <Sensors>
      <Sequence Id="feel-it" Name="Feel it">
        <WaitFor Id="be-hurt" Name="Be hurt" Event="hit"/>
        <Set Id="grow-tense" Name="Grow tense" Variable="intensity" Value="min(1, intensity + event.damage / 90)"/>
      </Sequence>
      <Action Id="scan" Name="Scan" Type="FindEnemy" Into="enemy"/>
      <Action Id="mend" Name="Mend" While="enemy == null" Type="Heal" Rate="8"/>
      <Choose Id="lead-or-follow" Name="Lead or follow">
        <Action Id="lead-in-a-v" Name="Lead in a V" When="self.name == 'leader'" Type="Formation" Shape="V"/>
        <Action Id="follow-the-leader" Name="Follow the leader" Type="Join" Squad="{entity('leader')}"/>
      </Choose>
    </Sensors>
    <Choose Id="priorities" Name="Priorities" Reactive="true">
      <Action Id="fire" Name="Fire" While="enemy != null" Type="Shoot" At="{enemy}" Damage="15" Accuracy="0.6" AimTime="0.6s" Noise="0"/>
      <Sequence Id="cross" Name="Cross" When="self.name == 'leader'">
        <Action Id="press-on" Name="Press on" Type="MoveToMarker" Marker="{outward ? 'exit' : 'start'}" Speed="{max(0.5, pace(true) * 0.6)}"/>
        <Log Id="cheer" Name="Cheer" Message="We made it!"/>
        <Set Id="turn-back" Name="Turn back" Variable="outward" Value="!outward"/>
      </Sequence>
      <Action Id="keep-up" Name="Keep up" Type="KeepSlot" Speed="3"/>
    </Choose>
  </Tree>

  <Tree Name="Zombie">
    <Comment Author="Design">Makes for the nearest survivor, and takes a place in the ring round them.</Comment>
    <Variable Name="prey" Type="Target"/>
    <Sequence Id="maul" Name="Maul">
      <Pick Id="the-nearest" Name="The nearest" Into="prey">
        <Target Type="EntityPicker">
          <Filters>
            <Filter Type="Side" Relation="Enemy"/>
          </Filters>
          <Picker Type="Best">
            <Consideration Type="Distance" Max="200">
              <Curve Type="Linear" M="-1" B="1"/>
            </Consideration>
          </Picker>
        </Target>
      </Pick>
      <Action Id="close-in" Name="Close in" Type="Surround" Whom="{prey}" Speed="4.5"/>
      <Action Id="claw" Name="Claw" Type="Shoot" At="{prey}" Range="1.5" Damage="6" Accuracy="0.8" AimTime="0.4s" Noise="0"/>
    </Sequence>
  </Tree>
</Wits>
