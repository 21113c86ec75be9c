<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Machine Name="Director" Blackboard="Drama">
    <Comment Author="Design">An ordinary state machine. Change its times and thresholds while the game plays.</Comment>
    <Sensors>
      <Set Id="calm-down-in-30-s" Name="Calm down in 30 s" Variable="intensity" Value="max(0, intensity - deltaTime / 30)"/>
    </Sensors>
    <State Id="buildup" Name="BuildUp">
      <OnEnter>
        <Log Id="say-so" Name="Say so" Message="Here they come."/>
      </OnEnter>
      <Do Repeat="true">
        <Run Id="send-them" Name="Send them" Behavior="Attacks"/>
      </Do>
      <Transition When="intensity >= 0.9 &amp;&amp; timeInState >= 15" To="Hold"/>
    </State>
    <State Id="hold" Name="Hold">
      <OnEnter>
        <Log Id="say-peak" Name="Say peak" Message="The peak."/>
      </OnEnter>
      <Do Repeat="true">
        <Run Id="keep-sending" Name="Keep sending" Behavior="Attacks"/>
      </Do>
      <Transition After="3s..5s" To="Fade"/>
    </State>
    <State Id="fade" Name="Fade">
      <Transition When="intensity &lt; 0.5" To="Relax"/>
    </State>
    <State Id="relax" Name="Relax">
      <OnEnter>
        <Log Id="say-calm" Name="Say calm" Message="A breather."/>
      </OnEnter>
      <Transition After="30s..45s" To="BuildUp"/>
    </State>
  </Machine>

  <Tree Name="Attacks" Blackboard="Drama">
    <Comment Author="Design">Sends one pack, unless there are too many.</Comment>
    <Variable Name="place" Type="Target"/>
    <Sequence Id="one-pack" Name="One pack">
      <AlwaysSucceed Id="if-there-is-room" Name="If there is room">
        <Sequence Id="spawn-it" Name="Spawn it" When="entity('leader') != null &amp;&amp; headcount('Red', entity('leader'), 100) &lt; 10">
          <Pick Id="somewhere-unseen" Name="Somewhere unseen" Into="place">
            <Target Type="Reference" TargetName="Ambush"/>
          </Pick>
          <Repeat Id="several" Name="Several" Count="3">
            <Action Id="spawn-one" Name="Spawn one" Type="Spawn" Kind="Zombie" At="{place}" Health="30"/>
          </Repeat>
        </Sequence>
      </AlwaysSucceed>
      <Wait Id="pause" Name="Pause" Duration="1s..2.5s"/>
    </Sequence>
  </Tree>

  <Target Name="Ambush" Type="PositionPicker" Blackboard="Drama" Points="Grid" Radius="16" Spacing="2">
    <Comment Author="Design">A place round the survivors that none of them can see. Flow tells a short walk from the far side of a wall, and ahead from behind.</Comment>
    <Target Type="NamedEntity" EntityName="leader"/>
    <Filters>
      <Filter Name="On the way" Type="Expression" That="flow(candidate) >= 0 &amp;&amp; abs(flow(candidate) - flow(entity('leader'))) &lt; 22"/>
      <Filter Name="Not too near" Type="Expression" That="distance(candidate, entity('leader')) > 7"/>
      <Filter Type="Unseen"/>
    </Filters>
    <Picker Type="WeightBasedRandom">
      <Consideration Name="Mostly ahead" Type="Value" Of="(flow(candidate) > flow(entity('leader'))) == outward ? 1 : 0.3"/>
    </Picker>
  </Target>
</Wits>
