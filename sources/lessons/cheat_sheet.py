# %% [markdown] tags=["en"]
# # Cheat sheet
#
# Matrix: `[[TP, FN], [FP, TN]]` here, `[[TN, FP], [FN, TP]]` in scikit-learn. Arrows lead from `course_lib` to scikit-learn.
#
# - **Accuracy**: how often right? (TP + TN) / all. `accuracy` → `accuracy_score`
# - **Precision** P: is an alarm real? TP / (TP + FP). `precision` → `precision_score`
# - **Recall** R: are positives found? TP / (TP + FN). `recall` → `recall_score`
# - **Specificity** S: are negatives cleared? TN / (TN + FP). A matrix's `.specificity` → `recall_score` with `pos_label=0`
# - **F1**: are P and R both high? 2PR / (P + R). `f1` → `f1_score`
# - **F-beta**: β > 1 favours R. (1 + β²)PR / (β²P + R). `f_beta` → `fbeta_score`
# - **Average precision** AP: do positives rank first? Σ (gain in R) × P. `average_precision` → `average_precision_score`
# - **Precision at K**: what share of the top K is positive? `precision_at_k`
# - **ROC AUC**: how often does a positive outscore a negative? `roc_auc` → `roc_auc_score`
#
# ### In practice
#
# - **The job**: split, fit, beat a baseline on the test set ([lesson 06](06_pr_curves.ipynb)). Pass `y_true` first. Curves take scores: `pr_curve` → `precision_recall_curve`.
# - **To count TN too**: `balanced_accuracy` → `balanced_accuracy_score`, which is (R + S) / 2, or `mcc` → `matthews_corrcoef`.
# - **Prevalence** p moves P, F1 and AP, not ROC. P = Rp / (Rp + (1 − S)(1 − p)). Chance: AP ≈ p, ROC AUC 0.5. Flagging all has F1 = 2p / (1 + p).
# - **Choose a threshold** on validation data. Split before resampling. `threshold_for_f_beta` → `TunedThresholdClassifierCV`.
# - **The cheapest threshold** is cost(FP) / (cost(FP) + cost(FN)), if the scores are calibrated: `reliability` → `calibration_curve`.
# - **Report an interval**: `wilson_interval` (P, R), `bootstrap_interval` (F1, AP), `paired_bootstrap` (B − A). 0/0 is undefined, not 0.
# - **Many classes**: macro F1 is the mean of the classes' F1; micro F1 is accuracy (one label each). `class_matrix` → `classification_report`.

# %% [markdown] tags=["ko"]
# # 한 장 요약
#
# 혼동 행렬은 `[[TP, FN], [FP, TN]]`, scikit-learn에서는 `[[TN, FP], [FN, TP]]`입니다. 첫 인자는 언제나 `y_true`이고, 함수 이름은 `course_lib` → scikit-learn 순입니다.
#
# - **정확도**: 얼마나 맞히는가? (TP + TN) / 전체. `accuracy` → `accuracy_score`
# - **정밀도** P: 양성 판정이 맞는가? TP / (TP + FP). `precision` → `precision_score`
# - **재현율** R: 양성을 다 찾는가? TP / (TP + FN). `recall` → `recall_score`
# - **특이도** S: 음성을 가려내는가? TN / (TN + FP). 행렬의 `.specificity` → `recall_score` (`pos_label=0`)
# - **F1 점수**: P와 R이 모두 높은가? 2PR / (P + R). `f1` → `f1_score`
# - **F-베타**: β > 1이면 R 중시. (1 + β²)PR / (β²P + R). `f_beta` → `fbeta_score`
# - **평균 정밀도** AP: 양성이 상위에 오는가? Σ (R의 증가량) × P. `average_precision` → `average_precision_score`
# - **상위 K개 정밀도**: 상위 K개 중 양성의 비율. `precision_at_k`
# - **ROC AUC**: 양성의 점수가 음성보다 높을 확률. `roc_auc` → `roc_auc_score`
#
# ### 실전에서
#
# - **평가 순서**: 데이터 나누기, 모델과 기준 모델 훈련, 테스트 데이터에 점수 매기기([06강의 코드](06_pr_curves.ipynb)). 곡선은 예측 레이블이 아닌 점수로 그립니다. `pr_curve` → `precision_recall_curve`
# - **TN까지 반영**하려면 균형 정확도 (R + S) / 2나 MCC를 씁니다. `balanced_accuracy` → `balanced_accuracy_score`, `mcc` → `matthews_corrcoef`
# - **실제 양성 비율** p에 따라 P, F1, AP는 달라지고 ROC는 그대로입니다. 무작위 수준은 AP가 p, ROC AUC가 0.5이고, 모두 양성으로 판정하면 F1은 2p / (1 + p)입니다. P = Rp / (Rp + (1 − S)(1 − p))
# - **임곗값**은 테스트 데이터가 아닌 검증 데이터로 고르고, 리샘플링은 데이터를 나눈 뒤에 합니다. `threshold_for_f_beta` → `TunedThresholdClassifierCV`
# - **최소 비용 임곗값**은 보정이 잘 된 점수라면 FP 비용 / (FP 비용 + FN 비용)입니다. 보정 확인: `reliability` → `calibration_curve`
# - **신뢰구간**: P와 R은 `wilson_interval`, F1과 AP는 `bootstrap_interval`, B − A는 `paired_bootstrap`. 0/0은 0이 아니라 '정의 안 됨'입니다.
# - **다중 클래스**에서 매크로 F1은 클래스별 F1의 평균이고, 마이크로 F1은 정확도와 같습니다(단일 레이블). `class_matrix` → `classification_report`
