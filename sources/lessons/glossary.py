# %% [markdown] tags=["en"]
# # Glossary
#
# The course's terms in English and Korean, with their synonyms. The number is the lesson that teaches each. The formulas are on the [cheat sheet](cheat_sheet.ipynb).

# %% [markdown] tags=["ko"]
# # 용어집
#
# 이 강좌의 용어를 한국어와 영어로 정리하고, 같은 뜻으로 쓰는 말을 덧붙였습니다. 괄호 안의 숫자는 그 용어를 배우는 강의입니다. 공식은 [한 장 요약](cheat_sheet.ipynb)에 있습니다.

# %% [markdown] tags=["en"]
# ## Classes and mistakes
#
# | Term | Meaning |
# |:--|:--|
# | **binary classification**<br>이진 분류 | Sorting items into two classes (01) |
# | **ground truth**, actual label<br>정답, 실제 값 | What an item really is (01) |
# | **predicted positive**, flagged, retrieved<br>양성 판정 | The classifier says positive (01) |
# | **prevalence**, base rate<br>실제 양성 비율, 기저율, 유병률 | The share of all items that are truly positive (01) |
# | **majority class**<br>다수 클래스 | The commonest class (01) |
# | **confusion matrix**<br>혼동 행렬, 오차 행렬 | Counts by actual and predicted class (01) |
# | **true positive**, TP<br>참양성, 진양성 | Predicted positive, and right (01) |
# | **false positive**, FP, false alarm, type I error<br>거짓양성, 위양성, 제1종 오류 | Predicted positive, and wrong (01) |
# | **false negative**, FN, miss, type II error<br>거짓음성, 위음성, 제2종 오류 | Predicted negative, and wrong (01) |
# | **true negative**, TN<br>참음성, 진음성 | Predicted negative, and right (01) |
# | **class imbalance**<br>클래스 불균형 | One class far outnumbers another (04) |
# | **multiclass**<br>다중 클래스 | Three or more classes, one for each item (11) |
# | **multilabel**<br>다중 레이블 | An item can have several classes (11) |

# %% [markdown] tags=["ko"]
# ## 클래스와 오류
#
# | 용어 | 뜻 |
# |:--|:--|
# | **이진 분류**<br>binary classification | 항목을 두 클래스로 나누는 문제 (01) |
# | **정답**, 실제 값<br>ground truth, actual label | 항목의 실제 클래스 (01) |
# | **양성 판정**<br>predicted positive, flagged, retrieved | 분류기가 양성이라고 답한 것 (01) |
# | **실제 양성 비율**, 기저율, 유병률<br>prevalence, base rate | 전체 중 실제 양성의 비율 (01) |
# | **다수 클래스**<br>majority class | 가장 흔한 클래스 (01) |
# | **혼동 행렬**, 오차 행렬<br>confusion matrix | 실제 클래스와 예측 클래스별 개수의 표 (01) |
# | **참양성**, 진양성<br>true positive, TP | 양성이라고 예측해 맞은 것 (01) |
# | **거짓양성**, 위양성, 제1종 오류<br>false positive, FP, false alarm, type I error | 양성이라고 예측해 틀린 것 (01) |
# | **거짓음성**, 위음성, 제2종 오류<br>false negative, FN, miss, type II error | 음성이라고 예측해 틀린 것 (01) |
# | **참음성**, 진음성<br>true negative, TN | 음성이라고 예측해 맞은 것 (01) |
# | **클래스 불균형**<br>class imbalance | 한 클래스의 데이터가 훨씬 많은 상황 (04) |
# | **다중 클래스**<br>multiclass | 클래스가 셋 이상이고 항목마다 하나인 문제 (11) |
# | **다중 레이블**<br>multilabel | 한 항목이 여러 클래스에 속할 수 있는 문제 (11) |

# %% [markdown] tags=["en"]
# ## Metrics at one threshold
#
# | Term | Meaning |
# |:--|:--|
# | **accuracy**<br>정확도 | The share of predictions that are right (01) |
# | **precision**, positive predictive value, PPV<br>정밀도, 양성예측도 | TP / (TP + FP) (02) |
# | **recall**, sensitivity, true positive rate<br>재현율, 민감도, 참양성률 | TP / (TP + FN) (02) |
# | **specificity**, true negative rate<br>특이도 | TN / (TN + FP) (08) |
# | **false positive rate**, FPR<br>거짓양성률 | FP / (FP + TN) (08) |
# | **negative predictive value**, NPV<br>음성예측도 | TN / (TN + FN) (08) |
# | **harmonic mean**<br>조화평균 | The reciprocal of the mean of the reciprocals (03) |
# | **F1 score**, F-measure, Dice coefficient<br>F1 점수, 다이스 계수 | The harmonic mean of precision and recall (04) |
# | **F-beta score**<br>F-베타 점수 | F1 with more weight on precision or on recall (04) |
# | **balanced accuracy**<br>균형 정확도 | The mean of recall and specificity (04) |
# | **MCC**, Matthews correlation coefficient<br>매슈스 상관계수 | The correlation of predictions with the truth (04) |
# | **macro**, macro average<br>매크로 평균 | Every class counts the same (11) |
# | **micro**, micro average<br>마이크로 평균 | Every item counts the same (11) |
# | **support**<br>서포트 | The number of actual items in a class (11) |

# %% [markdown] tags=["ko"]
# ## 임곗값 하나에서의 지표
#
# | 용어 | 뜻 |
# |:--|:--|
# | **정확도**<br>accuracy | 전체 예측 중 맞은 비율 (01) |
# | **정밀도**, 양성예측도<br>precision, positive predictive value, PPV | TP / (TP + FP) (02) |
# | **재현율**, 민감도, 참양성률<br>recall, sensitivity, true positive rate | TP / (TP + FN) (02) |
# | **특이도**<br>specificity, true negative rate | TN / (TN + FP) (08) |
# | **거짓양성률**<br>false positive rate, FPR | FP / (FP + TN) (08) |
# | **음성예측도**<br>negative predictive value, NPV | TN / (TN + FN) (08) |
# | **조화평균**<br>harmonic mean | 역수의 산술평균의 역수 (03) |
# | **F1 점수**, 다이스 계수<br>F1 score, F-measure, Dice coefficient | 정밀도와 재현율의 조화평균 (04) |
# | **F-베타 점수**<br>F-beta score | 정밀도나 재현율에 가중치를 더 준 F1 (04) |
# | **균형 정확도**<br>balanced accuracy | 재현율과 특이도의 평균 (04) |
# | **매슈스 상관계수**<br>MCC, Matthews correlation coefficient | 예측과 실제 값의 상관계수 (04) |
# | **매크로 평균**<br>macro, macro average | 모든 클래스의 비중이 같은 평균 (11) |
# | **마이크로 평균**<br>micro, micro average | 모든 항목의 비중이 같은 평균 (11) |
# | **서포트**<br>support | 한 클래스의 실제 항목 수 (11) |

# %% [markdown] tags=["en"]
# ## Scores and curves
#
# | Term | Meaning |
# |:--|:--|
# | **decision threshold**, cut-off<br>임곗값, 임계값 | The score from which items are flagged (05) |
# | **operating point**<br>동작점 | A model together with a threshold (05) |
# | **trade-off**<br>트레이드오프 | Gaining precision usually loses recall, and the reverse (05) |
# | **ranking**<br>순위 목록, 랭킹 | Items sorted from the highest score down (06) |
# | **precision–recall curve**, PR curve<br>정밀도-재현율 곡선, PR 곡선 | Precision against recall, at every threshold (06) |
# | **chance**, chance level<br>무작위 수준, 무작위 기준선 | What random scores achieve (06) |
# | **average precision**, AP, PR-AUC, AUPRC<br>평균 정밀도 | The area under the PR curve, drawn as steps (07) |
# | **ROC curve**<br>ROC 곡선 | Recall against the false positive rate; its area is ROC AUC (08) |
# | **calibrated**, calibration<br>보정 | Scores match the share that is really positive (09) |
# | **reliability diagram**, calibration curve<br>보정 곡선 | That share, plotted against the score (09) |

# %% [markdown] tags=["ko"]
# ## 점수와 곡선
#
# | 용어 | 뜻 |
# |:--|:--|
# | **임곗값**, 임계값<br>decision threshold, cut-off | 양성 판정의 기준이 되는 점수 (05) |
# | **동작점**<br>operating point | 모델과 임곗값의 조합 (05) |
# | **트레이드오프**<br>trade-off | 정밀도와 재현율 중 하나를 높이면 대개 다른 하나가 낮아지는 관계 (05) |
# | **순위 목록**, 랭킹<br>ranking | 점수가 높은 것부터 늘어놓은 목록 (06) |
# | **정밀도-재현율 곡선**, PR 곡선<br>precision–recall curve, PR curve | 모든 임곗값에서의 재현율과 정밀도를 이은 곡선 (06) |
# | **무작위 수준**, 무작위 기준선<br>chance, chance level | 점수를 무작위로 매겼을 때의 성능 (06) |
# | **평균 정밀도**<br>average precision, AP, PR-AUC, AUPRC | 계단으로 그린 PR 곡선 아래의 면적 (07) |
# | **ROC 곡선**<br>ROC curve | 거짓양성률과 재현율의 곡선. 그 면적이 ROC AUC (08) |
# | **보정**<br>calibrated, calibration | 점수가 실제 양성 비율과 맞는 것 (09) |
# | **보정 곡선**<br>reliability diagram, calibration curve | 점수 구간별 실제 양성 비율의 그림 (09) |

# %% [markdown] tags=["en"]
# ## Training and testing
#
# | Term | Meaning |
# |:--|:--|
# | **feature**<br>특성 | One of a model's inputs (02) |
# | **test set**, held-out data<br>테스트 데이터 | Data kept for the final measurement (02) |
# | **validation set**<br>검증 데이터 | Data for choosing a model or a threshold (09) |
# | **overfitting**<br>과적합 | Doing well only on the training data (02) |
# | **generalisation**<br>일반화 | Doing well on new data (02) |
# | **standardisation**<br>표준화 | Putting features on a common scale (02) |
# | **baseline**, dummy<br>기준 모델, 베이스라인 | A trivial classifier to beat (04) |
# | **cross-validation**, k-fold<br>교차 검증 | Holding out each part, or fold, in turn (07) |
# | **leakage**<br>데이터 누수 | Test data influences training or a choice (09) |
# | **oversample**, oversampling<br>오버샘플링 | Adding copies of the rare class (09) |
# | **distribution shift**, drift<br>분포 변화, 드리프트 | The data changes after testing (08) |

# %% [markdown] tags=["ko"]
# ## 훈련과 평가
#
# | 용어 | 뜻 |
# |:--|:--|
# | **특성**<br>feature | 모델의 입력 변수 (02) |
# | **테스트 데이터**<br>test set, held-out data | 마지막 측정을 위해 떼어 둔 데이터 (02) |
# | **검증 데이터**<br>validation set | 모델이나 임곗값을 고르는 데 쓰는 데이터 (09) |
# | **과적합**<br>overfitting | 훈련 데이터에서만 잘 맞는 것 (02) |
# | **일반화**<br>generalisation | 새 데이터에서도 잘 맞는 것 (02) |
# | **표준화**<br>standardisation | 특성의 스케일을 맞추는 일 (02) |
# | **기준 모델**, 베이스라인<br>baseline, dummy | 비교의 기준으로 삼는 단순한 분류기 (04) |
# | **교차 검증**<br>cross-validation, k-fold | 데이터를 폴드로 나누어 돌아가며 떼어 두는 평가 (07) |
# | **데이터 누수**<br>leakage | 테스트 데이터가 훈련이나 선택에 영향을 주는 것 (09) |
# | **오버샘플링**<br>oversample, oversampling | 드문 클래스를 복제해 늘리는 일 (09) |
# | **분포 변화**, 드리프트<br>distribution shift, drift | 평가한 뒤에 데이터가 달라지는 것 (08) |

# %% [markdown] tags=["en"]
# ## Uncertainty
#
# | Term | Meaning |
# |:--|:--|
# | **confidence interval**<br>신뢰구간 | The true values that the data cannot rule out (10) |
# | **coverage**<br>포함 확률 | How often a method's intervals hold the truth (10) |
# | **standard error**<br>표준오차 | How much an estimate varies between samples (10) |
# | **Wilson interval**<br>윌슨 구간 | A confidence interval for a share (10) |
# | **bootstrap**<br>부트스트랩 | Resampling the test set with replacement (10) |
# | **paired bootstrap**<br>대응 부트스트랩 | Two models, measured on the same resamples (10) |
# | **cluster bootstrap**<br>군집 부트스트랩 | Resampling whole groups (10) |
# | **statistically significant**<br>통계적으로 유의하다 | Hard to put down to luck (10) |
# | **multiple comparisons**<br>다중 비교 | Among many tests, some pass by luck (10) |

# %% [markdown] tags=["ko"]
# ## 불확실성
#
# | 용어 | 뜻 |
# |:--|:--|
# | **신뢰구간**<br>confidence interval | 데이터로 배제할 수 없는 참값의 범위 (10) |
# | **포함 확률**<br>coverage | 구간이 참값을 포함하는 비율 (10) |
# | **표준오차**<br>standard error | 추정값이 표본에 따라 흔들리는 크기 (10) |
# | **윌슨 구간**<br>Wilson interval | 비율의 신뢰구간 (10) |
# | **부트스트랩**<br>bootstrap | 테스트 데이터에서 복원 추출을 되풀이하는 방법 (10) |
# | **대응 부트스트랩**<br>paired bootstrap | 같은 재표본에서 두 모델의 차이를 재는 방법 (10) |
# | **군집 부트스트랩**<br>cluster bootstrap | 그룹 단위로 다시 뽑는 방법 (10) |
# | **통계적으로 유의하다**<br>statistically significant | 우연으로 보기 어렵다 (10) |
# | **다중 비교**<br>multiple comparisons | 여러 번 비교하면 일부가 우연히 유의해지는 문제 (10) |

# %% [markdown] tags=["en"]
# ## Text, groups, retrieval and judges
#
# | Term | Meaning |
# |:--|:--|
# | **ham**<br>햄, 정상 메일 | Email that is not spam (13) |
# | **TF-IDF**<br>TF-IDF | Word counts, weighted to favour rare words (13) |
# | **error analysis**<br>오류 분석 | Reading the items that a model gets wrong (13) |
# | **label noise**<br>레이블 오류 | Mistakes in the ground truth (13) |
# | **class weight**<br>클래스 가중치 | How much a class's mistakes count in training (13) |
# | **selection bias**, winner's curse<br>선택 편향 | The best of many looks better than it is (13) |
# | **subgroup**, slice<br>하위 집단 | A part of the data that is measured separately (14) |
# | **equal opportunity**<br>기회 균등 | Equal recall in every group (14) |
# | **equalized odds**<br>균등 오즈 | Equal recall and equal false positive rate in every group (14) |
# | **predictive parity**<br>예측 동등성 | Equal precision in every group (14) |
# | **query**<br>질의, 검색어 | What is searched for (15) |
# | **precision at K**, precision@K, P@K<br>상위 K개 정밀도 | The share of the top K that is relevant (07) |
# | **recall@K**<br>recall@K, 상위 K개 재현율 | The share of the relevant items that is in the top K (15) |
# | **MRR**, mean reciprocal rank<br>MRR, 평균 역순위 | 1 / the rank of the first relevant item, averaged over queries (15) |
# | **MAP**, mean average precision<br>MAP | Average precision, averaged over queries (15) |
# | **nDCG**, normalised discounted cumulative gain<br>nDCG | Relevance discounted by rank, as a share of the best possible (15) |
# | **embedding**<br>임베딩 | A vector that stands for a text's meaning (15) |
# | **RAG**, retrieval-augmented generation<br>검색 증강 생성 | A language model answers from retrieved documents (15) |
# | **LLM judge**, LLM-as-a-judge<br>LLM 평가자 | A language model used as a classifier (16) |
# | **Cohen's kappa**<br>코언의 카파 | Agreement beyond what chance would give (16) |
# | **Rogan–Gladen**<br>로건-글레이든 | The true share, from the flagged share, sensitivity and specificity (16) |
# | **prediction-powered inference**, PPI<br>예측 기반 추론 | Correcting many predictions with a few true labels (16) |

# %% [markdown] tags=["ko"]
# ## 텍스트, 그룹, 검색, LLM 평가자
#
# | 용어 | 뜻 |
# |:--|:--|
# | **햄**, 정상 메일<br>ham | 스팸이 아닌 메일 (13) |
# | **TF-IDF**<br>TF-IDF | 드문 단어에 가중치를 더 준 단어 빈도 (13) |
# | **오류 분석**<br>error analysis | 모델이 틀린 항목을 직접 읽어 보는 일 (13) |
# | **레이블 오류**<br>label noise | 정답 자체가 틀린 것 (13) |
# | **클래스 가중치**<br>class weight | 훈련할 때 클래스별 실수에 주는 비중 (13) |
# | **선택 편향**<br>selection bias, winner's curse | 여럿 중 1등이 실제보다 좋아 보이는 현상 (13) |
# | **하위 집단**<br>subgroup, slice | 성능을 따로 재는 데이터의 일부 (14) |
# | **기회 균등**<br>equal opportunity | 모든 집단에서 재현율이 같은 것 (14) |
# | **균등 오즈**<br>equalized odds | 모든 집단에서 재현율과 거짓양성률이 같은 것 (14) |
# | **예측 동등성**<br>predictive parity | 모든 집단에서 정밀도가 같은 것 (14) |
# | **질의**, 검색어<br>query | 검색 시스템에 넣는 요청 (15) |
# | **상위 K개 정밀도**<br>precision at K, precision@K, P@K | 상위 K개 중 관련 항목의 비율 (07) |
# | **recall@K**, 상위 K개 재현율<br>recall@K | 관련 항목 중 상위 K개에 든 비율 (15) |
# | **MRR**, 평균 역순위<br>MRR, mean reciprocal rank | 첫 관련 항목 순위의 역수를 질의마다 구해 평균한 값 (15) |
# | **MAP**<br>MAP, mean average precision | 질의별 평균 정밀도의 평균 (15) |
# | **nDCG**<br>nDCG, normalised discounted cumulative gain | 아래 순위일수록 깎은 관련도의 합을 최댓값으로 나눈 값 (15) |
# | **임베딩**<br>embedding | 글의 의미를 나타낸 벡터 (15) |
# | **검색 증강 생성**<br>RAG, retrieval-augmented generation | 언어 모델이 검색한 문서를 바탕으로 답하는 방식 (15) |
# | **LLM 평가자**<br>LLM judge, LLM-as-a-judge | 분류기로 쓰는 언어 모델 (16) |
# | **코언의 카파**<br>Cohen's kappa | 우연한 일치를 빼고 잰 일치도 (16) |
# | **로건-글레이든**<br>Rogan–Gladen | 양성 판정 비율, 민감도, 특이도로 실제 양성 비율을 구하는 방법 (16) |
# | **예측 기반 추론**<br>prediction-powered inference, PPI | 적은 수의 정답으로 많은 예측의 치우침을 바로잡는 추정 (16) |
