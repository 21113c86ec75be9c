<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Utility Name="Combat" Blackboard="Soldier" Momentum="1.25">
    <Comment Author="Design">One move in a fight. Every option is scored on every tick, and the best one runs.</Comment>
    <Parameter Name="Enemy" Type="Target" Help="Whom to fight."/>
    <Parameter Name="Range" Type="Float" Default="6" Unit="m" Help="How near to get before shooting."/>
    <Option Id="aimed" Name="Aimed shot" Weight="0.5">
      <Comment Author="Design">The usual choice. With no considerations it always scores 0.5, which the others must beat.</Comment>
      <Do>
        <Run Id="aim" Name="Take aim" Behavior="Attack" Enemy="{Enemy}" Range="{Range}" Care="1"/>
      </Do>
    </Option>
    <Option Id="snap" Name="Snap shot">
      <Comment Author="Design">Wins inside 4 m, where speed counts for more than aim.</Comment>
      <Consideration Name="Enemy is close" Type="Distance" Max="8">
        <Target Type="Variable" VariableName="Enemy"/>
        <Curve Type="Logistic" M="-1" B="1"/>
      </Consideration>
      <Do>
        <Run Id="hip" Name="Fire from the hip" Behavior="Attack" Enemy="{Enemy}" Range="{Range}" Care="0.6"/>
      </Do>
    </Option>
    <Option Id="help" Name="Call for help" Rank="1" Cooldown="20s">
      <Comment Author="Design">Its rank beats any shot, but it scores zero unless the enemy is an officer and no friend is near.</Comment>
      <Consideration Name="Enemy is an officer" Type="Rank" Max="2">
        <Target Type="Variable" VariableName="Enemy"/>
      </Consideration>
      <Consideration Name="Nobody is with me" Type="Count" Radius="6">
        <Target Type="Self"/>
        <Filters>
          <Filter Type="Side" Relation="Ally"/>
        </Filters>
        <Curve Type="Linear" M="-1" B="1"/>
      </Consideration>
      <Do>
        <Action Id="shout" Name="Shout" Type="MakeNoise" Radius="16"/>
      </Do>
    </Option>
    <Option Id="close-in" Name="Close in" Rank="1" Cooldown="5s">
      <Comment Author="Design">Friends ring a wounded enemy, each in a place of their own.</Comment>
      <Consideration Name="A friend is with me" Type="Count" Radius="8">
        <Target Type="Self"/>
        <Filters>
          <Filter Type="Side" Relation="Ally"/>
        </Filters>
      </Consideration>
      <Consideration Name="Enemy is wounded" Type="Value" Of="Enemy.health" Max="90">
        <Curve Type="Linear" M="-1" B="1"/>
      </Consideration>
      <Do>
        <Run Id="ring" Name="Ring the enemy" Behavior="CloseIn" Enemy="{Enemy}"/>
      </Do>
    </Option>
  </Utility>

  <Tree Name="CloseIn">
    <Comment Author="Design">It keeps its eyes on the enemy as it goes round, and soon gives up on one who runs.</Comment>
    <Parameter Name="Enemy" Type="Target" Help="Whom to surround."/>
    <Timeout Id="briefly" Name="Not for long" Duration="2s">
      <Parallel Id="both" Name="Both at once" Succeed="Any">
        <Action Id="surround" Name="Take a place" Type="Surround" Whom="{Enemy}" Gap="2" Spacing="1.5" Speed="4"/>
        <Repeat Id="watch" Name="Keep watching">
          <Action Id="face" Name="Face the enemy" Type="LookAt" At="{Enemy}"/>
        </Repeat>
      </Parallel>
    </Timeout>
  </Tree>

  <Tree Name="Attack" Blackboard="Soldier">
    <Comment Author="Design">Closes to shooting range before the shot, so a fight turns into a chase when the enemy runs. A shot takes time, so it is aimed ahead.</Comment>
    <Parameter Name="Enemy" Type="Target" Help="Whom to shoot."/>
    <Parameter Name="Range" Type="Float" Default="6" Unit="m" Help="How near to get before shooting."/>
    <Parameter Name="Care" Type="Float" Default="1" Min="0" Max="1" Help="Less is quicker, and misses more."/>
    <Sequence Id="round" Name="One round">
      <Action Id="chase" Name="Chase" Type="MoveTo" To="{Enemy}" Speed="4" Within="{Range}"/>
      <Action Id="fire" Name="Fire" Type="Shoot" At="{Enemy}" Damage="{damage}" Accuracy="{accuracy * (1 + Care) / 2}" AimTime="{aimTime * Care}" Range="{Range + 5}" Noise="9" ShotSpeed="40" Toward="{intercept(Enemy, 40)}"/>
    </Sequence>
  </Tree>

  <Target Name="Threat" Type="EntityPicker">
    <Comment Author="Design">Whom to fight first: the nearest armed enemy in the open, though an officer counts double.</Comment>
    <Filters>
      <Filter Type="Geometry" Shape="Circle" Radius="{self.sightRange}"/>
      <Filter Type="Side" Relation="Enemy"/>
      <Filter Type="Tag" Tag="armed"/>
      <Filter Type="Visible"/>
    </Filters>
    <Picker Type="Best">
      <Consideration Type="Reference" ConsiderationName="Nearby"/>
      <Consideration Name="Officers first" Type="Role" Role="officer" As="Addend"/>
    </Picker>
  </Target>

  <Target Name="Cover" Type="PositionPicker" Blackboard="Soldier" Points="Markers" Marker="cover" Radius="12">
    <Comment Author="Design">A cover marker that is near, but away from the trouble, and best of all behind a wall.</Comment>
    <Picker Type="Best">
      <Consideration Type="Reference" ConsiderationName="Nearby"/>
      <Consideration Name="Away from the trouble" Type="Value" Of="lead == null ? 10 : distance(candidate, lead)" Min="2" Max="10"/>
      <Consideration Name="Out of sight" Type="Value" Of="wallBetween(lead, candidate)" As="Addend" Scale="3"/>
    </Picker>
  </Target>

  <Consideration Name="Nearby" Type="Distance" Max="20">
    <Comment Author="Design">1 underfoot, and 0 from 20 m on. Both pickers share it.</Comment>
    <Curve Type="Linear" M="-1" B="1"/>
  </Consideration>
</Wits>
