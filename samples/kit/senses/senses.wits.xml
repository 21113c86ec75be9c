<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Project Name="Senses"/>

  <Scenario Name="Warehouse" Level="senses.map" Seed="2">
    <Comment Author="Design">Follow the watchman, and watch the Memories layer: a ring is where someone was last known, and it fades.</Comment>
    <Entity Name="watchman" Side="Blue" X="3" Y="11" Behavior="Watchman" sightRange="9"/>
    <Entity Name="dog" Side="Blue" X="15" Y="12" Behavior="Dog"/>
    <Entity Name="seer" Side="Blue" X="2" Y="2" Behavior="Seer"/>
    <Entity Name="thief" Side="Red" X="22" Y="10" Behavior="Thief"/>
    <Entity Name="lookout" Side="Red" X="10" Y="17" Behavior="Thief"/>
  </Scenario>

  <Tree Name="Watchman">
    <Comment Author="Design">The sensors only fill the memory. The rest decides.</Comment>
    <Variable Name="suspect" Type="Target"/>
    <Sensors>
      <Action Id="see" Name="Eyes" Type="See" NoticeTime="1s" ForgetAfter="8s"/>
      <Action Id="hear" Name="Ears" Type="Hear" Radius="12" ForgetAfter="8s"/>
    </Sensors>
    <Selector Id="act" Name="Act on it" Reactive="true">
      <Sequence Id="track" Name="Track down">
        <Pick Id="pick" Name="Pick a suspect" Into="suspect">
          <Target Type="Reference" TargetName="Suspect"/>
        </Pick>
        <Action Id="go" Name="Go where they were" Type="MoveTo" Speed="2.6" Within="1.2">
          <Target Type="LastKnown" Who="{suspect}"/>
        </Action>
        <Selector Id="found" Name="Are they here?">
          <Sequence Id="caught" Name="Caught">
            <Condition Id="sees" Name="In sight" Type="CanSee" What="{suspect}"/>
            <Cooldown Id="not-again" Name="Not too often" Duration="6s">
              <Log Id="say" Name="Say so" Message="Found you, {suspect.name}!"/>
            </Cooldown>
          </Sequence>
          <Sequence Id="lost" Name="Lost">
            <Action Id="look" Name="Look around" Type="LookAround" Angle="120" Duration="1.5s"/>
            <Action Id="forget" Name="Give them up" Type="Forget" Whom="{suspect}"/>
          </Sequence>
        </Selector>
      </Sequence>
      <Action Id="stroll" Name="Stroll" Type="Wander" Speed="1.5"/>
    </Selector>
  </Tree>

  <Target Name="Suspect" Type="EntityPicker">
    <Comment Author="Design">It chooses among what is remembered, and by where they were, so it never cheats.</Comment>
    <Filters>
      <Filter Type="Remembered" AtLeast="0.15"/>
    </Filters>
    <Picker Type="Best">
      <Consideration Name="Sure of them" Type="Confidence"/>
      <Consideration Name="Near when last known" Type="Value" Of="distance(self, lastKnown(candidate))" Max="40">
        <Curve Type="Linear" M="-1" B="1"/>
      </Consideration>
    </Picker>
  </Target>

  <Tree Name="Dog">
    <Comment Author="Design">It has no eyes for thieves, but smells them through the shelves, and barks what it knows.</Comment>
    <Sensors>
      <Action Id="smell" Name="Nose" Type="Smell" Radius="4" Confidence="0.6" Every="0.5s"/>
      <Action Id="touch" Name="Fur" Type="Touch"/>
      <Cooldown Id="breath" Name="Draw breath" Duration="3s">
        <Sequence Id="bark" Name="Bark">
          <Action Id="tell" Name="Tell the others" Type="Tell" Radius="30" By="Smell" Within="1s"/>
          <Log Id="woof" Name="Woof" Message="Woof!"/>
        </Sequence>
      </Cooldown>
    </Sensors>
    <Action Id="trot" Name="Trot about" Type="Wander"/>
  </Tree>

  <Tree Name="Seer">
    <Comment Author="Design">Cheats: every four seconds it simply knows, and turns to look.</Comment>
    <Variable Name="place" Type="Target"/>
    <Sensors>
      <Action Id="cheat" Name="Second sight" Type="Cheat" Every="4s" Confidence="0.4"/>
    </Sensors>
    <Sequence Id="point" Name="Point">
      <Action Id="recall" Name="Recall" Type="Recall" Place="place"/>
      <Action Id="turn" Name="Turn to it" Type="LookAt" At="{place}"/>
    </Sequence>
  </Tree>

  <Tree Name="Thief">
    <Comment Author="Design">Something to sense.</Comment>
    <Sequence Id="prowl" Name="Prowl">
      <Action Id="sneak" Name="Sneak about" Type="Wander" Radius="12" Speed="3"/>
      <Wait Id="rummage" Name="Rummage" Duration="0.5s..2s"/>
      <Chance Id="clumsy" Name="Now and then" Probability="0.4"/>
      <Action Id="drop" Name="Drop something" Type="MakeNoise" Radius="12"/>
    </Sequence>
  </Tree>
</Wits>
